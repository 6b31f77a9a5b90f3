"""The words for a decision and its options: what each does, costs and risks."""

from collections.abc import Iterable, Sequence

from wkrules.engine import Decision, Option
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.lines import prose, spaced
from wkrules.render.presenter import place

_HINTED = ("setup", "move", "regroup", "arm", "build", "hit")
_ENDED = ("setup", "move", "regroup", "arm", "build", "dispel", "react")


def sentences(parts: Sequence[Message | str]) -> Message | None:
    return Message("note.all", notes=parts) if parts else None


def hint(decision: Decision) -> Message | None:
    ids = [decision.kind] if decision.kind in _HINTED else []
    ids += ["unfilled"] if decision.unfilled else []
    return sentences([Message(f"hint.{id_}") for id_ in ids])


def alarm(decision: Decision, phrases: Phrasebook = UNTRANSLATED) -> Message | None:
    """Where a player who is about to move has been attacked."""
    view = decision.view
    hexes = [hex_ for hex_, battle in view.battles.items() if view.player in battle.defenders]
    places = [place(view, hex_, phrases) for hex_ in hexes]
    return Message("panel.attacked", places=places) if places and decision.kind == "move" else None


def done(kind: str) -> Message:
    """What `done` does in that kind of decision."""
    return Message(f"done.{kind if kind in _ENDED else 'other'}")


def done_note(kind: str) -> Message | None:
    """The same, to follow the word `done` where that alone would be unclear."""
    return Message(f"done_note.{kind}") if kind in ("dispel", "arm", "regroup") else None


def label(option: Option, phrases: Phrasebook = UNTRANSLATED) -> Message:
    """What one of the game's own orders does. A pack's action has its `name`."""
    verb, args = option.order.verb, option.order.args
    if option.crossing:
        return Message("label.attack", hex=option.crossing.origin)
    if verb in ("move", "retreat") and args[2:]:
        return Message(f"label.{verb}_by", hexes=args[1:-1])
    if verb == "cast":
        return Message("label.cast", spell=phrases.word(option.name or ""))
    if verb == "build":
        return Message("label.build", count=int(args[1]))
    return Message(f"verb.join_{args[1]}" if verb == "join" else f"verb.{verb}")


def next_pick(option: Option, phrases: Phrasebook = UNTRANSLATED) -> Message:
    """What an option that has a choice asks for."""
    choice, picks = phrases.word(spaced(option.choice or "")), option.picks
    if not picks:
        return Message("ask.choice", choice=choice)
    values = {"choice": choice, "picked": len(option.picked), "most": picks[-1]}
    if len(picks) == 1:
        return Message("ask.exactly", **values)
    return Message("ask.between", least=picks[0], **values)


def cost(option: Option) -> Message | None:
    verb = option.order.verb
    is_fatal = any(warning.id == "warning.last_step" for warning in option.warnings)
    if verb in ("build", "raise", "recruit"):
        return Message("cost.gold", gold=option.gold)
    if is_fatal and verb in ("hit", "cast"):
        return Message("cost.last_step" if verb == "hit" else "cost.all_steps")
    is_paid = verb in ("cast", "dispel") and option.steps
    return Message("cost.steps", count=option.steps) if is_paid else None


def dispel_note(options: Iterable[Option]) -> Message:
    """What trying to dispel takes, for a line that stands for every block that may."""
    costs = sorted({option.steps for option in options if option.order.verb == "dispel"})
    if not any(costs):
        return Message("note.dispel_free")
    return Message("note.dispel_for", costs=costs, count=costs[-1])


def note(option: Option, phrases: Phrasebook = UNTRANSLATED) -> Message | None:
    """Its text or its odds, and then any warning about the block that would act."""
    verb, needs = option.order.verb, option.needs
    if crossing := option.crossing:
        return Message("note.crossing", used=crossing.used, limit=crossing.limit)
    if verb == "sail":
        return Message("note.sail")
    if verb == "fire":
        id_ = "note.fire_on_one" if needs == 1 else "note.fire"
        return Message(id_, count=option.dice, needs=needs)
    if verb == "dispel":
        odds = Message("note.dispel_on_six" if needs == 6 else "note.dispel", needs=needs)
        return sentences([odds, *option.warnings])
    text = [prose(phrases.word(option.text))] if option.text else []
    return sentences([*text, *option.warnings]) if option.name else None
