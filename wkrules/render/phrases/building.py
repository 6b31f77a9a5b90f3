"""Gold, and what it buys."""

from rich.text import Text

from wkrules.render.lines import joined, line
from wkrules.render.naming import Naming
from wkrules.render.phrases.common import (
    PHRASES,
    Data,
    Lines,
    Phrase,
    change_words,
    steps_words,
    tells,
)


@tells("income")
def _income(names: Naming, data: Data) -> Lines:
    earned: dict[str, list[str]] = {}
    for city in data["cities"]:
        saved = f" (now {city['gold']})" if city["gold"] != city["amount"] else ""
        name = names.cities.get(city["hex"]) or city["hex"]
        earned.setdefault(city["player"], []).append(f"{city['amount']} at {name}{saved}")
    return [
        line(names.player(p), " collects gold: ", joined(all_), ".") for p, all_ in earned.items()
    ]


@tells("gold")
def _gold(names: Naming, data: Data) -> Text:
    change = change_words(data["change"], "gold")
    return line(f"{names.place(data['hex'])} {change}, and has {data['gold']}.")


@tells("spending")
def _spending(names: Naming, data: Data) -> Text:
    left = [f"{c['gold']} at {names.cities.get(c['hex']) or c['hex']}" for c in data["cities"]]
    return line("Gold left after spending: ", joined(left), ".")


def _purchase(verb: str) -> Phrase:
    def phrase(names: Naming, data: Data) -> Text:
        who, where = names.player(data["player"]), names.place(data["hex"])
        if "block" not in data:
            return line(who, f" {verb} a block at {where}.")
        what = names.piece(data["block"], data["unit"])
        price = f" for {data['cost']} gold" if "cost" in data else ""
        return line(who, f" {verb} {what} at {where}, with {steps_words(data['steps'])},{price}.")

    return phrase


PHRASES.update({kind: _purchase(f"{kind}s") for kind in ("raise", "recruit")})


@tells("build")
def _build(names: Naming, data: Data) -> Text:
    where, cost = names.place(data["hex"]), data["cost"]
    return line(
        names.actor(data),
        f" is built up to {steps_words(data['steps'])} at {where} for {cost} gold.",
    )


@tells("merge")
def _merge(names: Naming, data: Data) -> Text:
    given = f" gives {steps_words(data['change'])} to {data['into']} at {names.place(data['hex'])}"
    return line(names.actor(data), given, f", making {data['steps']}.")


@tells("disband")
def _disband(names: Naming, data: Data) -> Text:
    return line(names.actor(data), f" disbands at {names.place(data['hex'])}.")


@tells("pool")
def _pool(names: Naming, data: Data) -> Text:
    unit = names.rules.piece(data["unit"]).name
    change = change_words(data["change"], f"{unit} block")
    return line(names.player(data["player"]), f"'s pool {change}.")
