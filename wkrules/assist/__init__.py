"""What an editor asks about a text that may be unsaved, and half typed. It knows no protocol.

Offsets count the characters of the text as it was given, with any byte order mark and CRLF.
`others` holds the texts of other unsaved files.
"""

from wkrules.assist.findings import Finding, problems

__all__ = ["Finding", "problems"]
