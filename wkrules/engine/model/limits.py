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

TRIGGER_COST = 40
"""Effect steps that firing one trigger counts as."""

PIECE_COST = 50
"""Effect steps that making or moving a piece counts as."""
