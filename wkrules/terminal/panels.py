"""What a person needs in front of them for each kind of decision."""

from rich.text import Text

from wkrules.content.kinds import CARD
from wkrules.messages import Message, gap_after
from wkrules.render import labels
from wkrules.render.hands import brief_hand, drawn_hand
from wkrules.render.hexmap import text_map
from wkrules.render.lines import flowed, hung, line, paragraphs, sentence, wrapped
from wkrules.render.players import Players
from wkrules.render.position import city_table, site_table, variable_table
from wkrules.render.presenter import Presenter
from wkrules.render.score import scores
from wkrules.render.values import Player
from wkrules.render.words import keyword
from wkrules.terminal import battle, market
from wkrules.terminal.forces import block_table, brief_forces, forces
from wkrules.terminal.menus import folded, listed
from wkrules.terminal.order_words import shown, shown_verb, shown_verbs

LONG = ("setup", "move", "build")
"""Decisions that take many orders. In a pipe the panel comes once, and then a reminder."""
_MOST_OPTIONS = 10


def heading(presenter: Presenter, width: int) -> list[Text]:
    view, rules, players = presenter.view, presenter.rules, Players(presenter.view.sides)
    turns = rules.options.get("turns")
    id_ = "screen.setup" if not view.turn else "screen.turn_of" if turns else "screen.turn"
    items = [line(Message(id_, turn=view.turn, turns=turns), style="bold")]
    if view.turn:
        items += [
            line(
                Message("name.cycle", cycle=rules.cycles[cycle].name, now=presenter.names.word(now))
            )
            for cycle, now in view.cycles.items()
        ]
    items.append(players.text(Message("screen.score", scores=scores(view.scores))))
    if view.turn and view.order[1:]:  # A player who moves nothing leaves no other trace.
        known = ["?" if p in view.unrevealed else Player(p) for p in view.order]
        items.append(players.text(Message("screen.order", players=known)))
    return flowed(items, width, "")


def board(presenter: Presenter, width: int, *, whole: bool = False) -> list[Text]:
    """The map; and with `whole`, all that it has no room for."""
    view, rules = presenter.view, presenter.rules
    parts = [heading(presenter, width), text_map(view, rules, width)]
    if whole:
        others = [block for block in presenter.blocks.values() if block.owner != presenter.player]
        parts += [
            city_table(view, rules),
            site_table(view, rules),
            variable_table(view, presenter.names),
        ]
        parts.append(block_table(presenter, others, "other_blocks", width))
    return paragraphs(parts)


def panel(presenter: Presenter, width: int) -> list[Text]:
    hand = drawn_hand if _is_about_cards(presenter) else brief_hand
    return paragraphs([hand(presenter.view, presenter.rules, width), _panel(presenter, width)])


def _is_about_cards(presenter: Presenter) -> bool:
    options = presenter.decision.options
    return presenter.kind in LONG or any(option.choice_type == CARD.name for option in options)


def _panel(presenter: Presenter, width: int) -> list[Text]:
    kind = presenter.kind
    if kind == "move":
        return forces(presenter, width)
    if kind == "setup":
        return paragraphs([forces(presenter, width), market.raising(presenter, width)])
    if kind == "build":
        return paragraphs([market.recruiting(presenter, width), market.cities(presenter)])
    options = [*_options(presenter, width), *battle.refuges(presenter, width)]
    return paragraphs([battle.line_up(presenter, width), battle.spells(presenter, width), options])


def brief_panel(presenter: Presenter, width: int) -> list[Text]:
    """The panel and the reminder in one, for a short screen."""
    return [*brief_hand(presenter.view, presenter.rules, width), *_brief_panel(presenter, width)]


def _brief_panel(presenter: Presenter, width: int) -> list[Text]:
    kind = presenter.kind
    if kind == "move":
        return brief_forces(presenter, width)
    if kind == "setup":
        pool = market.raising(presenter, width)
        return [*brief_forces(presenter, width), *pool, *reminder(presenter, width)]
    if kind == "build":
        return [*market.recruiting(presenter, width), *market.brief_cities(presenter, width)]
    spell = battle.spells(presenter, width) if kind == "dispel" else []
    return [*battle.line_up(presenter, width), *spell, *_options(presenter, width)]


def _options(presenter: Presenter, width: int) -> list[Text]:
    notes = {
        shown_verb(presenter, "done"): labels.done_note(presenter.kind),
        shown_verb(presenter, "dispel"): labels.dispel_note(presenter.options),
    }
    rows = [
        str(Message("name.remarked", words=row, remark=note))
        if (note := notes.get(row.split()[0]))
        else row
        for row in folded(presenter, presenter.options)
    ]
    if presenter.kind == "out_of_turn":
        done = shown_verb(presenter, "done")
        rows.append(str(Message("name.remarked", words=done, remark=Message("listing.hand_back"))))
    rest = Message("listing.more", command=keyword("orders"))
    more = [line("  ", rest)] if rows[_MOST_OPTIONS:] else []
    return [*listed(rows[:_MOST_OPTIONS], width), *more]


def reminder(presenter: Presenter, width: int) -> list[Text]:
    """Where a long decision stands."""
    kind, verbs = presenter.kind, set(presenter.verbs) - {"done"}
    if kind == "build":
        cities = presenter.decision.cities
        gold = [f"{presenter.place(hex_)} {presenter.view.cities[hex_].gold}" for hex_ in cities]
        id_ = "reminder.gold" if verbs & {"build", "recruit"} else "reminder.spent"
        words = Message(id_, amounts=gold or [Message("reminder.no_gold")])
    elif kind == "move":
        names = [shown(presenter, "BLOCK", name) for name in presenter.movers]
        words = Message("reminder.movers" if names else "reminder.no_movers", blocks=names)
    elif kind == "setup":
        orders = (option.order for option in presenter.options)
        hexes = {order.args[1]: None for order in orders if order.verb in ("raise", "deploy")}
        places = [presenter.place(hex_) for hex_ in hexes]
        words = Message("reminder.places" if places else "reminder.no_places", places=places)
    else:
        return []
    return wrapped(words, width, style="dim")


def question(presenter: Presenter, width: int) -> list[Text]:
    """What is being asked. The verbs go on a line of their own sooner than be split."""
    prompt = sentence(presenter.names.say(presenter.decision.message))
    question = Message("screen.question", player=Player(presenter.player), prompt=prompt)
    asked = line(Players(presenter.view.sides).text(question), style="bold")
    if presenter.kind not in LONG:
        return hung([asked], width)
    verbs = line(Message("screen.verbs", verbs=shown_verbs(presenter)), style="dim")
    whole = line(asked, gap_after(asked.plain), verbs)
    return [whole] if whole.cell_len <= width else hung([asked, line("  ", verbs)], width)
