"""The list of mutants keeps up with the code. `python3 dev.py mutants` tries them."""

from release.mutants import ROOT, mutants


def test_each_mutant_has_one_place():
    texts = {mutant: (ROOT / mutant.file).read_text("utf-8") for mutant in mutants()}
    assert len(texts) >= 30
    assert [mutant for mutant, text in texts.items() if text.count(mutant.old) != 1] == []
