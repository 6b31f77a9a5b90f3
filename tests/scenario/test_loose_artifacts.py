"""A scenario's top-level `artifacts` are pieces on the map."""

from wkrules import load_scenario

BASE = """
format: 1
packs: [catalogue]
map: {grid: . .}
artifacts:
  blade: {artifact: magic_sword, at: B1}
players:
  red: {blocks: {guard: {unit: peasant, at: A1}}}
"""


def test_a_loose_artifact_is_placed_and_inherited(tmp_path):
    (tmp_path / "base.yaml").write_text(BASE)
    (tmp_path / "heir.yaml").write_text("format: 1\nextends: base.yaml\n")
    for name in ("base.yaml", "heir.yaml"):
        (blade,) = load_scenario(tmp_path / name).start().view(None).artifacts
        assert (blade.name, blade.kind, blade.hex) == ("blade", "magic_sword", "B1")
