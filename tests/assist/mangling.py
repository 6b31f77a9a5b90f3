"""Shipped files as they might be in the middle of an edit."""

from wkrules import shipped

FILES = [
    shipped.SCENARIOS / "rules" / "artifact-give.yaml",
    shipped.CONTENT / "house-rules" / "bidding.yaml",
    shipped.CONTENT / "house-rules" / "interception.yaml",
    shipped.CONTENT / "house-rules" / "event-deck.yaml",
]
PIECES = [
    *"{}[]()\"'#:,.;|>-&*!?\\=\t\n\r\0\x0c\u2028\ufeff\ud83d🐸蛙，é",
    *(": ", "- ", "\n  ", "\r\n", "---\n", "<<: *a", "&a ", " if ", " for x in ", " where "),
    *("on ", "let ", "grant ", "block.", "extends: ", "[" * 70, "(" * 70, "9" * 120),
]


def mangled(text, rng):
    """The text, and an offset that is most often at the damage."""
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        text = rng.choice(
            [
                text[:at],
                text[:at] + text[at + rng.randint(1, 30) :],
                text[:at] + "".join(text[at:].partition("\n")[1:]),
                text[:at] + rng.choice(PIECES) + text[at:],
                text[:at] + rng.choice(PIECES) + text[at + 1 :],
                text[:at] + text[other : other + 40] + text[at:],
            ]
        )
    return text, rng.choice([at, at, min(at + 1, len(text)), rng.randint(0, len(text))])
