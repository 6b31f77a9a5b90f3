"""What an editor asks about a text that may be unsaved, and half typed. It knows no protocol.

Offsets count the characters of the text as it was given, with any byte order mark and CRLF.
`others` holds the texts of other unsaved files.
"""

from wkrules.assist.buffers import Location
from wkrules.assist.cursor import (
    Completions,
    Hover,
    Item,
    completions,
    definition,
    hover,
    signature,
)
from wkrules.assist.findings import Finding, problems
from wkrules.assist.highlighting import KINDS, Highlight, highlights
from wkrules.assist.words import Signature
