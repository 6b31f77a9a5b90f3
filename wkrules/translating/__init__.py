"""Other languages: gettext catalogues for the program's messages, and for packs and scenarios.

Babel is imported only to read or write a catalogue, so a game in English never waits for it.
"""

from wkrules.translating.languages import language_called, languages
from wkrules.translating.shown import shown, shown_rules
