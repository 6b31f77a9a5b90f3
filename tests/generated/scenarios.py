"""A tiny map with its seats and pieces, all within a move or two of each other."""

from wkrules.board import beside, hex_name
from wkrules.content import kinds
from wkrules.engine import VOCABULARY

_PLAYERS = ("red", "blue", "green", "grey")
_ASKED_AT_SEA = ("question capacity", "question sails", "question blocks_voyages")


class Layout:
    def __init__(self, rng, ids, wanted):
        """It leans toward what the `wanted` words need."""
        self.rng, self.ids, self.wanted = rng, ids, set(wanted)
        self.columns, self.rows = rng.choice([(3, 2), (3, 2), (4, 2), (3, 3)])
        hexes = [hex_name(c, r) for r in range(self.rows) for c in range(self.columns)]
        self.ground = {hex_: rng.choice("...ccoof~m") for hex_ in hexes}
        players = _PLAYERS[: rng.choice([2, 2, 2, 2, 2, 3, 3, 4])]
        *homes, self.free_city = rng.sample(hexes, len(players) + 1)
        self.homes = dict(zip(players, homes, strict=True))
        self.has_ports = self._chance(0.4, "order sail", "event sail", *_ASKED_AT_SEA)
        for hex_ in (*homes, self.free_city):
            self.ground[hex_] = "c" if self.has_ports else rng.choice("..cf")
        self.land = [hex_ for hex_, symbol in self.ground.items() if symbol not in "~m"]
        self.has_budget = self._chance(0.15, "order raise", "event raise", "question price")
        self.is_custom = self._chance(0.15, "question any_army")
        self.is_custom &= not (self.has_budget or self.has_ports)
        """Whether the listed blocks are bought from an army."""
        self.seats = {player: self._seat(player, len(players)) for player in players}
        self.has_automatic_seat = any("seat" in seat for seat in self.seats.values())

    def names(self):
        """The constants that the scenario's own effects may use, by type."""
        return {
            kinds.HEX: list(self.ground),
            kinds.PLAYER: list(self.seats),
            kinds.BLOCK: [name for seat in self.seats.values() for name in seat["blocks"]],
        }

    def keys(self):
        keys = {"rules": self._options(), "map": self._map(), "players": self.seats}
        if self.rng.random() < 0.4:
            keys["artifacts"] = {"relic": {**self._artifact(), "at": self.rng.choice(self.land)}}
        return keys

    def _chance(self, usual, *needing):
        return self.rng.random() < (usual if self.wanted.isdisjoint(needing) else 0.7)

    def _options(self):
        rng = self.rng
        options = {"turns": rng.choice([1, 1, 1, 1, 2]), "rounds": rng.choice([1, 2, 2, 3])}
        if len(self.seats) == 2:
            options["turns"] = rng.choice([1, 1, 1, 1, 1, 2, 2, 2, 2, 3])
        options |= {"budget": 999} if self.is_custom else {}
        unusual = {"pinning": False, "battle_spells": "per_phase", "deployment": "in_turn"}
        return options | {key: value for key, value in unusual.items() if rng.random() < 0.15}

    def _map(self):
        rng, symbols = self.rng, list(self.ground.values())
        rows = [symbols[at : at + self.columns] for at in range(0, len(symbols), self.columns)]
        cities = {hex_: {"home": player} for player, hex_ in self.homes.items()}
        cities[self.free_city] = {}
        if self.has_ports:  # A port of one's own to sail to.
            cities[self.free_city]["home"] = rng.choice(list(self.homes))
        for city in cities.values():
            city |= {"value": rng.randint(1, 2), "port": self.has_ports, "gold": rng.randint(0, 1)}
        hexsides = {}
        for hex_ in rng.sample(list(self.ground), 3):
            if (other := beside(hex_, rng.choice(["e", "se", "sw"]))) in self.ground:
                hexsides[f"{hex_}-{other}"] = rng.sample(
                    self.ids[kinds.HEXSIDE], rng.choice([1, 1, 2])
                )
        return {
            "grid": "".join(" ".join(row) + "\n" for row in rows),
            "cities": cities,
            "hexsides": hexsides,
            "sites": {rng.choice(self.land): site for site in self.ids[kinds.SITE]},
        }

    def _artifact(self):
        return {"artifact": self.rng.choice(["blade", *self.ids[kinds.ARTIFACT_KIND]])}

    def _seat(self, player, seats):
        rng, units, home = self.rng, self.ids[kinds.UNIT], self.homes[player]
        count = rng.choice([2, 2, 3] if seats == 2 else [1, 2])
        blocks = {
            f"{player}_{at}": {"unit": rng.choice(["mage", *units]), "at": home}
            for at in range(count)
        }
        if self._chance(0.35, "order enter", "order deploy") and not self.is_custom:
            where = rng.sample(self.land, 2)
            arrivals = [{"waiting": True}, {"enter": where}, {"at": where, "turn": 2}]
            arrival = rng.choice([*arrivals, {"enter": [home]}, {"deploy": [home]}])
            blocks[f"{player}_late"] = {"unit": rng.choice(units), **arrival}
        seat = {"blocks": blocks, "pool": {rng.choice(units): 1, rng.choice(["rod", "rider"]): 1}}
        if rng.random() < 0.5:
            seat["artifacts"] = {f"{player}_gear": {**self._artifact(), "carrier": f"{player}_0"}}
        if self.has_budget:
            seat |= {"army": "host", "budget": rng.randint(1, 4)}
        if self.is_custom:
            seat["army"] = "host"
        forced = [f"order {name}" for name, hook in VOCABULARY.orders.items() if hook.forced]
        if player != "red" and self._chance(0.1 if player == "blue" else 0.5, *forced):
            seat["seat"] = rng.choice(["automatic", "neutral"])
        if player in _PLAYERS[2:] and seat.get("seat") != "neutral" and rng.random() < 0.4:
            seat["team"] = "red"
        return seat
