"""Changing a scenario or a pack as text, so that its comments and layout survive."""

from wkrules.editing.commands import Edited, apply
from wkrules.editing.drafts import MapDraft, read_draft, tiles_in
from wkrules.editing.open_file import OpenFile
from wkrules.editing.spans import EditError, data_of
from wkrules.editing.yaml_text import YamlText
