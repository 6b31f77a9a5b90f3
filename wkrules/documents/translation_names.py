"""A translation's file is `STEM.LANGUAGE.po`."""

import os
import re
from pathlib import Path
from typing import NamedTuple

LANGUAGE_CODE = "[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
TRANSLATION_NAME = re.compile(rf"(?P<stem>.+)\.(?P<code>{LANGUAGE_CODE})\.po")


class File(NamedTuple):
    name: str
    data: bytes


def stem_of(path: Path) -> str:
    """What a pack's or scenario's translations are named after."""
    return Path(os.path.abspath(path)).stem
