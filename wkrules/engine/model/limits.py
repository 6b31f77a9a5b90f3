"""What keeps a game finite, whatever its packs say."""

MAX_BLOCKS = 2_000
"""Blocks on the map at once, and likewise artifacts, and blocks in one pool."""

MAX_GRANTS = 100
"""Grants on one block at once."""

MAX_ROUNDS = 200
"""Rounds in one battle."""

MAX_DEPTH = 20
"""`before_` triggers inside one another."""

MAX_AUTOMATIC_ORDERS = 20_000
"""Orders of automatic sides, and idle phases, between two decisions of a player."""

MAX_INQUIRY_STEPS = 3_000_000
"""Steps to list a player's orders, to check one, or to make a view or a part of a decision."""

MAX_PREFERENCE_STEPS = 1_000_000
"""Steps for a side that plays itself to pick one order."""

MAX_AUTOMATIC_STEPS = 20_000_000
"""Steps of automatic sides between two decisions of a player."""

MAX_WARNING_STEPS = 1_500_000
"""Steps for `check` to search a map."""

TRIGGER_COST = 40
"""Effect steps that firing one trigger counts as."""

PIECE_COST = 50
"""Effect steps that making or moving a piece counts as."""

MAX_PHASES = 2_000
"""That come up in one turn, with each repeat and each player's counted."""

MAX_IDLE_TURNS = 200
"""In a row, with no phase in which players give orders."""
