"""What happened, as data, and who may know of it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_new = tuple.__new__

KINDS = {
    "turn": "turn, cycles: a turn begins",
    "phase": "phase, and player if it is one player's: a phase begins",
    "up_next": "player: the next place in a secret turn order is revealed",
    "initiative": "rolls (a {player: dice} for each throw), order; both empty if it has secret",
    "raise": "player, hex, *block, *unit, *steps, *cost: bought at set-up",
    "appear": "player, hex, how, *block, *unit, *steps: deploy, enter, arrive, summon or conjure",
    "move": "player, origin, hex, from (the hex that it attacked from, or null), *block, *path",
    "sail": "player, origin, hex, *block, *path",
    "halt": "player, block, goal: it is stopped short of `goal`; only its side is told",
    "teleport": "player, origin, hex, *block",
    "withdraw": "player, hex, *block: it leaves the map, to wait",
    "join": "player, hex, camp",
    "side_change": "player, gained, lost (allies), sides (everyone's, now)",
    "standoff": "hex, battle (whether there is now one to fight there): as sides change",
    "control": "hex, player, former: a city changes hands",
    "battle": "hex, attackers, defenders: each a list of {block, unit, player, steps, rating}",
    "aside": "player, how (reserve, shelter, aboard, carried, emerge, reinforce or march), origin, "
    "hex, "
    "*block, *carrier (or null): it leaves the fight, is carried, or comes out",
    "commit": "hex, camp, block, unit, player, steps, rating: it comes out into the battle",
    "swap": "hex, attacking (the players who now are): the camps swap",
    "unfought": "hex: a battle is left for the next combat phase, with no block revealed",
    "round": "hex, round, pursuit",
    "fire": "player, block, dice, firepower, hits",
    "strike": "block (or null), dice, firepower, hits, targets (or null): an effect's attack",
    "pass": "player, block",
    "hit": "player, block, steps: the steps that it has left; spell, if one dealt it;"
    " partial, if it cost none",
    "spared": "player, block, what (hit or elimination), instead (a block, or null)",
    "rout": "player, block",
    "retreat": "player, origin, hex, block, path",
    "eliminate": "player, block, unit, hex (null if it was waiting), cause",
    "battle_end": "hex, winner (attacker, defender or null), keeper; or adjourned, or called_off",
    "regroup": "player, origin, hex, *block, *path",
    "cast": "player, block, spell, choices, payer (the block or its item), cost, steps",
    "dispel": "player, block, spell, die, needed, success, cost",
    "action": "player, subject, action, choices",
    "choose": "player, choices",
    "roll": "dice, sides: an effect's roll",
    "steps": "player, block, change, steps: an effect adds or takes steps",
    "grant": "player, block, trait (or null), adds (what it plainly adds, by question), lasts",
    "revoke": "player, block, trait (null for all)",
    "convert": "player, former, hex (null if it is waiting), *block;"
    " lasts, if it is for a time; back, as that time ends",
    "transform": "player, block, unit, steps",
    "scout": "player, blocks: a list of {block, unit, player, hex, steps}; allied, if they"
    " are what new allies see",
    "give": "artifact, kind, hex, *player, *block: it is picked up or handed over",
    "drop": "artifact, kind, hex, steps, lost (true if its carrier fell)",
    "wield": "player, block, artifact, kind, rating, steps",
    "artifact": "artifact, kind, hex, steps, change: one is found, charged or worn;"
    " player and cost, if it is paid for",
    "destroy": "artifact, kind",
    "cards": "how, player (or null), former (who held them, or null), deck, count, *cards",
    "shuffle": "deck, count (now in its pile)",
    "income": "cities: a list of {hex, player, amount, gold}",
    "gold": "hex, change, gold: by an effect",
    "budget": "player, change, gold: for raising an army, by an effect",
    "spending": "cities: a list of {hex, change, gold}, once all have built",
    "recruit": "player, hex, *block, *unit, *steps, *cost",
    "build": "player, block, hex, change, steps, cost",
    "merge": "player, block, into, hex, change, steps",
    "disband": "player, hex (null if it was waiting), *block, *unit",
    "pool": "player, unit, change",
    "map": "what (terrain, hexside, city or site), where, value (now), lasts (null as it ends);"
    " features, if a hexside has several",
    "variable": "variable, holder (or null), value",
    "story": "text",
    "resign": "player",
    "out": "side, players, objective (or null)",
    "score": "scores, by side: a turn ends",
    "game_over": "winner, draw, reason, objective, other_objectives, scores",
    "trace": "effect, place, hook, subject, and for a modifier before and after;"
    " for a named function, hook is call, subject the call, and a pure one has a result;"
    " for what does nothing, or only part, acted, reason and why",
}
"""Each kind of event and its data. A starred field reaches only those who can see its piece."""


class Event(NamedTuple):
    """Something that happened. `data` holds only what JSON can; treat it as read-only."""

    kind: str
    data: Mapping[str, Any]


class Record(NamedTuple):
    """What happened, and its audience. It is made into an `Event` only for someone who reads it."""

    kind: str
    data: Mapping[str, Any]
    audience: tuple[str, ...] | None = None
    """None for everyone."""
    public: tuple[str, ...] = ()
    """The fields that everyone else gets, if any."""
    told: str | None = None
    """A player who had it when it happened, behind the screen; this is the others' copy."""

    @property
    def event(self) -> Event:
        return Event(self.kind, self.data)

    def seen_by(self, player: str | None) -> Event | None:
        return next(iter(seen_by(player, [self])), None)


def seen_by(player: str | None, records: Iterable[Record]) -> list[Event]:
    """`None` is the referee, who sees each thing once, as it happens."""
    events = []
    for kind, data, audience, public, told in records:
        if told is not None and player in (told, None):
            continue
        if player is None or audience is None or player in audience:
            events.append(_new(Event, (kind, data)))
        elif public:
            events.append(_new(Event, (kind, {key: data[key] for key in public})))
    return events
