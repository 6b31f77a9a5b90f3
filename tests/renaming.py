"""The core and drill packs with every id changed."""

import re
import shutil
from pathlib import Path

import yaml
from random_play import DRILL

from wkrules import shipped

SECTIONS = ("units", "traits", "terrain", "hexsides", "sites", "spells", "artifacts", "cycles")


def swap(names, text):
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)


def rename_packs(folder):
    """Write the renamed packs there. Gives the new ids by the old, and the old by the new."""
    shutil.copytree(shipped.CONTENT / "core", folder / "core")
    files = [*(folder / "core").glob("*.yaml"), Path(shutil.copy(DRILL, folder))]
    documents = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in files]
    ids = [id_ for document in documents for key in SECTIONS for id_ in document.get(key, ())]
    # Counting down, so that any order by id would change too.
    new = {id_: f"thing_{900 - at}" for at, id_ in enumerate([*ids, "berserk"])}
    for path in files:
        path.write_text(swap(new, path.read_text(encoding="utf-8")), encoding="utf-8")
    return new, {renamed: id_ for id_, renamed in new.items()}


def renamed_scenario(new, scenario):
    renamed = yaml.safe_load(swap(new, yaml.safe_dump(scenario, sort_keys=False)))
    return {**renamed, "packs": ["./core", "drill.yaml"]}
