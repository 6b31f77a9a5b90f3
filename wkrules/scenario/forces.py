"""Sets a scenario's blocks, artifacts and pools on the map, and checks that the rules allow it."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from wkrules.board import Board, find_hex, read_hexes
from wkrules.content import Ruleset
from wkrules.content.kinds import BLOCK
from wkrules.documents import Place, Table, Text
from wkrules.documents.english import counted, either
from wkrules.engine import (
    MAX_BLOCKS,
    NEUTRAL,
    Arrival,
    Artifact,
    Block,
    Opening,
    Seat,
)
from wkrules.messages import in_english
from wkrules.scenario.roster import Roster, names_of
from wkrules.scenario.stand_ins import StandIns

WAYS_ON = ("at", "enter", "deploy", "waiting")


class Forces:
    """`game` holds the opening position once `set_up` has found no mistake."""

    def __init__(
        self, stand_ins: StandIns, roster: Roster, rules: Ruleset, board: Board, seats: list[Seat]
    ) -> None:
        self.stand_ins = stand_ins
        self.catalogue = stand_ins.catalogue
        self.roster = roster
        self.error = self.catalogue.problems.error
        self.written: dict[str, Table] = {}
        self.asks_rules = False
        self.game = Opening.empty(rules, board, seats)

    def set_up(self, table: Table, *, ask_rules: bool) -> None:
        """Without `ask_rules`, no effect is run: one of them has a mistake."""
        game, players = self.game, table["players"]
        self.asks_rules = ask_rules
        for owner, player in players.items():
            for name, written in player.get("blocks", {}).items():
                for one in names_of(name, written):
                    self._block(str(owner), one, written)
        for owner, holder in (*players.items(), (None, table)):
            for name, written in holder.get("artifacts", {}).items():
                self._artifact(owner and str(owner), name, written)
        if not ask_rules:
            return
        for block in (*game.blocks.values(), *game.off_map.values()):
            self._check_block(block)
        for owner, player in players.items():
            self._check_stacking(str(owner))
            self._fill_pool(str(owner), player)
            self._check_budget(owner, player)
        self._check_secret_ground(players)
        game.settle_control()

    def _kind_of(self, name: Text, written: Table, key: str) -> Text | None:
        """The schema cannot ask for it, since a scenario that extends another may leave it out."""
        if key not in written and key not in written.dropped:
            self.error(name.place, f"`{name}` needs `{key}`", f"as in `{{{key}: ID, at: B2}}`")
        return cast(Text | None, written.get(key))

    def _unit(self, owner: str, word: Text, hexes: Sequence[str]) -> str | None:
        """A stand-in must be able to stand in one of the hexes, if there are any."""

        def fits(unit: str) -> bool:
            block = self.game.trial_block(unit, owner, hexes[0], 1)
            return not all(self.game.why_not_stand(block, hex_) for hex_ in hexes)

        return self.stand_ins.piece(
            owner, word, ("unit",), fits if self.asks_rules and hexes else None
        )

    def _block(self, owner: str, name: Text, written: Table) -> None:
        game = self.game
        word = self._kind_of(name, written, "unit")
        ways = [way for way in WAYS_ON if written.get(way, False) is not False]
        if len(ways) != 1:
            if ways or not written.dropped:
                message = f"`{name}` needs one of `at`, `enter`, `deploy` and `waiting`"
                self.error(
                    written.key_place(ways[1]) if ways else name.place, message, "as in `at: B2`"
                )
            if word:
                self._unit(owner, word, ())  # For its mistakes.
            return
        (way,), hexes = ways, None
        if written[way] is not True:
            hexes = read_hexes(written[way], game.board, self.catalogue.problems)
        unit = self._unit(owner, word, hexes or ()) if word else None
        if "turn" in written and way not in ("at", "enter"):
            self.error(written.key_place("turn"), f"`turn` goes with `at` or `enter`, not `{way}`")
        starts = way == "at" and "turn" not in written
        if starts and hexes and hexes[1:]:
            self.error(
                written.place_of("at"), "a block starts in one hex", "to choose, write `deploy`"
            )
        serial = len(game.blocks) + len(game.off_map)
        if serial == MAX_BLOCKS:
            self.error(name.place, f"this block is past the limit of {MAX_BLOCKS:,} blocks")
        if unit is None or hexes == () or serial >= MAX_BLOCKS or name in self.written:
            return
        self.written[name] = written
        steps = written.get("steps", game.rules.units[unit].steps)
        block = game.new_block(unit, owner, steps, str(name))
        if not (starts and hexes):
            arrival = Arrival("appear" if way == "at" else way, hexes, written.get("turn", 1))
            game.add_waiting(block, None if way == "waiting" else arrival)
        elif game.has_enemy(hexes[0], owner):
            message = f"`{name}` cannot start at {hexes[0]}, where there are enemy blocks"
            self.error(written.place_of("at"), message, "start it next door, and attack on turn 1")
        else:
            game.add_block(block, hexes[0])

    def _check_block(self, block: Block) -> None:
        game, written = self.game, self.written[block.name]
        most = game.max_steps(block)
        if block.steps > most:
            if "steps" in written and not self.stand_ins.has_any(block.owner):
                message = f"a {block.unit} has at most {counted(most, 'step')}, not {block.steps}"
                self.error(written.place_of("steps"), message, f"write `steps: {most}` or fewer")
            game.set_steps(block, most)
        arrival = game.config.arrivals.get(block.name)
        hexes: Sequence[str] = (block.hex,) if block.hex else (arrival and arrival.hexes) or ()
        if arrival and arrival.how == "deploy" and not hexes:
            hexes = game.setup_ground(block.owner)
            if not hexes:
                message = f"{block.owner} has no home city to deploy `{block.name}` in"
                self.error(written.place_of("deploy"), message, "name its hexes, or give `ground`")
        reasons = [game.why_not_stand(block, hex_) for hex_ in hexes]
        if reasons and all(reasons) and not self._lacks_part(block.unit):
            way = next(way for way in WAYS_ON if way in written)
            hint = "put it where it can stand"
            if self.stand_ins.has_any(block.owner):
                hint = f"nothing in {block.owner}'s army can stand in for `{written['unit']}` there"
            self.error(written.place_of(way), in_english(reasons[0]), hint)

    def _lacks_part(self, unit: str) -> bool:
        """Whether a mistake has cost the unit something, such as the trait that lets it swim."""
        return any(e.id == unit and table.dropped for e, table in self.catalogue.of_kind("unit"))

    def _artifact(self, owner: str | None, name: Text, written: Table) -> None:
        game = self.game
        word = self._kind_of(name, written, "artifact")
        kind = self.catalogue.find_id("artifact", word) if word else None
        if ("at" in written) == ("carrier" in written):
            if not written.dropped:
                self.error(name.place, f"`{name}` needs either `carrier` or `at`")
            return
        carrier = self._carrier(owner, written["carrier"]) if "carrier" in written else None
        hex_ = carrier.hex if carrier else None
        if "at" in written:
            hex_ = find_hex(written["at"], game.board, self.catalogue.problems)
        if kind is None or hex_ is None:
            return
        most = game.rules.artifacts[kind].steps
        if (steps := written.get("steps", most)) > most:
            self.error(
                written.place_of("steps"),
                f"a {kind} has at most {counted(most, 'step')}, not {steps}",
            )
        self.written[name] = written
        game.add_artifact(Artifact(str(name), kind, owner, hex_, steps, carrier and carrier.name))

    def _carrier(self, owner: str | None, word: Text) -> Block | None:
        name, game = self.roster.find(word, BLOCK) or "", self.game
        block = game.blocks.get(name)
        if name in game.off_map:
            self.error(word.place, f"`{name}` starts off the map, so it cannot carry anything")
        elif block and block.owner != owner:
            self.error(
                word.place, f"`{name}` is {block.owner}'s", f"list the artifact under {block.owner}"
            )
        elif block and block.artifact:
            self.error(word.place, f"`{name}` already carries `{block.artifact}` (artifact.carry)")
        else:
            return block
        return None

    def _check_stacking(self, player: str) -> None:
        for hex_, block in {block.hex: block for block in self.game.excess(player)}.items():
            limit = counted(self.game.stacking_limit(hex_, player), "block")
            terrain = self.game.rules.terrain[self.game.board.terrain[hex_]].name.lower()
            message = f"the {terrain} at {hex_} keeps only {limit} of a side (move.stacking)"
            self.error(self.written[block.name].place_of("at"), message, "move one to another hex")

    def _fill_pool(self, player: str, written: Table) -> None:
        """The blocks listed come out of the army; `pool` is on top of what is left."""
        game = self.game
        armies, by_role = game.config.seats[player].armies, self.stand_ins.has_any(player)
        for piece in self._pieces(player, waiting=True):
            kind = piece.unit if isinstance(piece, Block) else piece.kind
            if kind in game.pools[player]:
                game.take_from_pool(player, kind)
            elif armies and self._has_budget(player, written) and not by_role:
                if not (isinstance(piece, Block) and game.fits_any_army(piece)):
                    message = f"{either(armies, 'and')} has no {kind} left (setup.sets)"
                    self.error(self.written[piece.name].place, message, "add a set that has one")
        for name, count in written.get("pool", {}).items():
            if kind_id := self.stand_ins.piece(player, name):
                game.add_to_pool(player, [kind_id] * count)
        if len(game.pools[player]) > MAX_BLOCKS:
            self.error(written.place, f"{player}'s pool is past the limit of {MAX_BLOCKS:,} blocks")

    def _pieces(self, player: str, *, waiting: bool = False) -> list[Block | Artifact]:
        game = self.game
        later = [b for b in game.off_map.values() if waiting or self.written[b.name].get("deploy")]
        pieces: list[Block | Artifact] = [*game.blocks.values(), *later, *game.artifacts.values()]
        return [piece for piece in pieces if piece.owner == player]

    def _has_budget(self, player: str, written: Table) -> bool:
        """Whether the player's listed blocks are the army of a custom game."""
        is_custom = self.game.rules.options.get("budget") is not None
        return (
            is_custom and "budget" not in written and self.game.config.seats[player].kind != NEUTRAL
        )

    def _check_budget(self, name: Text, written: Table) -> None:
        game, player = self.game, str(name)
        ground = game.setup_ground(player)
        if game.config.seats[player].budget and not (ground and game.pools[player]):
            lack, key = (
                ("no blocks to raise", "an `army` or a `pool`")
                if ground
                else ("nowhere to set up", "`home` cities, or `ground`")
            )
            self.error(name.place, f"{player} has a budget but {lack}", f"give {player} {key}")
        if not self._has_budget(player, written):
            return
        cost, budget = 0, game.rules.options["budget"]
        for piece in self._pieces(player):
            kind = piece.unit if isinstance(piece, Block) else piece.kind
            cost += game.price(kind, player, piece.hex or game.board.hexes[0], piece.steps)
            if piece.hex and piece.hex not in ground:
                message = f"with a budget, this must start in a city of {player} (setup.cities)"
                hint = f"that is {either(ground)}" if ground else f"give {player} `ground` there"
                self.error(self._place(piece.name), message, hint)
        # Listed artifacts come out of the budget too.
        game.spend_budget(player, cost)
        if cost > budget and not self.stand_ins.has_any(player):
            notes = ((game.rules.option_places["budget"], "the budget is set here"),)
            message = (
                f"{player}'s army costs {cost} gold, over the budget of {budget} (setup.budget)"
            )
            self.error(
                name.place, message, "each block costs its unit's cost times its steps", notes
            )
        blocks = game.blocks_of(player)
        count = Counter(block.hex for block in blocks)
        empty = [hex_ for hex_ in ground if not count[hex_] and not game.has_enemy(hex_, player)]
        doubled = [block for block in blocks if count[block.hex] > 1 and block.hex in ground]
        if empty and doubled and "ground" not in written:
            message = (
                f"{doubled[-1].hex} gets no second block while {empty[0]} is empty (setup.cities)"
            )
            self.error(self._place(doubled[-1].name), message, f"put one at {empty[0]}")

    def _place(self, piece: str) -> Place:
        return self.written[piece].place_of("at")

    def _check_secret_ground(self, players: Table) -> None:
        """Enemies who set up in secret must not be able to pick the same hex."""
        game, claimed = self.game, dict[str, str]()
        for name in players if game.rules.options.get("deployment") != "in_turn" else ():
            player = str(name)
            zones = [
                arrival.hexes
                for block, arrival in game.config.arrivals.items()
                if arrival.how == "deploy" and game.block(block).owner == player
            ]
            zones += [None] * (game.config.seats[player].budget is not None)
            for hex_ in (hex_ for zone in zones for hex_ in zone or game.setup_ground(player)):
                rival = claimed.setdefault(hex_, player)
                if game.sides[rival] != game.sides[player]:
                    hint = "keep them apart, or set `rules: {deployment: in_turn}`"
                    self.error(
                        name.place, f"{rival} and {player} could both set up at {hex_}", hint
                    )
                    break
