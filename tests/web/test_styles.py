import re
from pathlib import Path

from wkrules import web


def test_every_user_select_has_the_twin_that_safari_needs():
    found = []
    for sheet in (Path(web.__file__).parent / "static").glob("*.css"):
        for rule in re.findall(r"[^{}]*\{[^{}]*\}", sheet.read_text("utf-8")):
            plain = re.findall(r"(?<!-)user-select:\s*([\w-]+)", rule)
            assert plain == re.findall(r"-webkit-user-select:\s*([\w-]+)", rule), (sheet.name, rule)
            found += plain
    assert found
