"""What comes before the battle: the game and the turn begin, and the attackers move in."""

from wkrules.analysis.odds_field import FIELD, BadField
from wkrules.bots.seating import Bots
from wkrules.engine import ATTACKER, GameConfig, Given, Order, ScriptedGame

_MOST_TURNS = 12
"""To wait for a move phase and then a combat phase, where a pack's sequence lacks one at times."""


class Approach:
    """Gives games that stand at the start of the combat phase, or where the matter was settled."""

    def __init__(self, config: GameConfig, turn: int) -> None:
        self._config, self._turn = config, turn
        self._always: ScriptedGame | None = None
        """Where it always leads, if it takes no roll and no bot's choice."""

    def game(self, seed: int, bots: Bots | None) -> ScriptedGame:
        if self._always is None:
            game = ScriptedGame.new(self._config, seed)
            was_chosen = self._play(game, bots)
            if game.rolls or was_chosen:
                return game
            self._always = game
        game = self._always.fork()
        game.set_dice(seed=seed)
        return game

    def _play(self, game: ScriptedGame, bots: Bots | None) -> bool:
        """Whether a bot made a choice."""
        was_chosen = has_moved = False

        def answer() -> Given | None:
            nonlocal was_chosen
            player = game.waiting_for[0]
            kind = game.decision_kind(player)
            if (player, kind) == (ATTACKER, "move") and not has_moved:
                return None
            if bots and kind == "choose":
                was_chosen = True
                return player, bots.ask(game, player)
            order = game.default_order(player)
            assert order is not None
            return player, order

        def is_late() -> bool:
            return game.turn > self._turn + _MOST_TURNS

        def is_joined() -> bool:
            if FIELD in game.battles:
                return game.phase == "combat"
            return game.phase != "move"

        game.run(answer, until=lambda: game.turn)
        game.skip_to_turn(self._turn)
        if game.rules.hooks.isdisjoint(("first_player", "turn_order")):
            game.set_first_player(ATTACKER)
        game.run(answer, until=is_late)
        for name, block in self._config.opening.blocks.items():
            if block.owner == ATTACKER and game.waiting_for and _can_come(game, name):
                game.give(ATTACKER, Order("move", (name, FIELD)))
                game.run(answer, until=is_late)
        has_moved = True
        game.run(answer, until=lambda: is_late() or is_joined())
        if is_late() or (game.outcome and game.outcome.reason in ("last_turn", "victory_points")):
            raise BadField(
                "these rules give no move phase and then a combat phase "
                f"in or soon after turn {self._turn}; try another --turn"
            )
        return was_chosen


def _can_come(game: ScriptedGame, name: str) -> bool:
    """An effect may have taken it away, or given it to the defenders."""
    block = game.blocks.get(name)
    return bool(block and block.owner == ATTACKER and block.hex in game.board.neighbours[FIELD])
