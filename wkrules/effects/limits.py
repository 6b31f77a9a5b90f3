"""What keeps every effect small and sure to end."""

MAX_LENGTH = 20_000
"""Characters in one effect."""

MAX_NESTING = 60
"""Depth of brackets, bodies and operators in one effect."""

MAX_CALL_DEPTH = 20
"""Named functions calling one another."""

MAX_NUMBER = 1_000_000_000
"""Size of any number."""

MAX_DICE = 1_000
"""Dice in one roll."""

MAX_SET = 10_000
"""Items in a set that a variable keeps."""

MAX_STEPS = 200_000
"""Calls and loop passes that effects may take for one order."""

MAX_SYNTAX_ERRORS = 20
"""In one effect. After so many, the rest of it is not checked."""
