"""What must hold at a decision. Each check raises Fault."""

from collections import Counter
from dataclasses import replace
from math import comb

from wkrules import EffectError, MalformedOrder, Order
from wkrules.engine import Game
from wkrules.engine.guessing.sampling import sample
from wkrules.engine.hooks.choices import word_for_block
from wkrules.engine.hooks.offers import MOST_SETS
from wkrules.engine.pieces import stats
from wkrules.engine.referee.invariants import broken_invariants

_ROUTED = ("move", "retreat")
_MOST_ROUTES = 8
_PARTS = ("prompt", "options", "held_back", "hexsides", "overstacked", "cities", "prices")


class Fault(Exception):
    """`cause` is the same wherever one fault shows."""

    def __init__(self, cause, detail=""):
        super().__init__(cause, detail)
        self.cause, self.detail = cause, str(detail)


def invariants(game):
    game._world.spent = 0
    for rule, subject in broken_invariants(game._world):
        raise Fault(f"invariant: {rule}", subject)


def listing(game, player, listed, rng):
    """Listed orders are accepted, and their unlisted neighbours are not."""
    if not listed:
        raise Fault("lock-out: a decision has no legal order", game.decision(player).prompt)
    if len(set(listed)) != len(listed):
        raise Fault("listing: an order is listed twice", listed)
    default = game.default_order(player)
    for order in filter(None, (default, rng.choice(listed))):
        if refusal := game.check(player, str(order)):
            what = "the default" if order is default else "a listed"
            raise Fault(f"listing: {what} `{_verb(game, order)}` is refused", f"{order}: {refusal}")
    for _ in range(2):
        order = _mutated(game, rng.choice(listed), rng)
        if order in listed or not _is_accepted(game, player, order):
            continue
        if not _is_among(game, order, listed):
            raise Fault(f"listing: an unlisted `{_verb(game, order)}` is accepted", order)


def routes(game, player, listed, rng):
    """For one block, a destination is listed exactly when some route to it is accepted."""
    world = game._world
    for verb in (verb for verb in _ROUTED if verb in game.verbs(player)):
        if not (names := game.able_blocks(player, verb)):
            continue
        name = rng.choice(names)
        start = world.block(name).hex
        ends = {order.args[-1] for order in listed if (order.verb, *order.args[:1]) == (verb, name)}
        far = min(3, stats.move(world, world.block(name)) if verb == "move" else 2)
        ways = [way for way in _walks(world.board, (start,), far) if way[-1] not in ends]
        ways += [(hex_,) for hex_ in world.board.hexes if hex_ not in ends and hex_ != start]
        most = _MOST_ROUTES if verb in world.rules.restricted_verbs else 1
        for way in rng.sample(ways, min(len(ways), most)):
            if not game.check(player, order := Order(verb, (name, *way))):
                raise Fault(f"listing: a `{verb}` is accepted to a hex that is not listed", order)
        if verb == "retreat":  # Naming a next hex alone means the one step to it.
            ends -= {*world.board.neighbours[start]}
        for hex_ in rng.sample(sorted(ends), min(len(ends), 1)):
            if refusal := game.check(player, order := Order(verb, (name, hex_))):
                cause = f"listing: a listed destination of a `{verb}` is refused alone"
                raise Fault(cause, f"{order}: {refusal}")


def options(game, decision, listed):
    """A decision's options lead to exactly the legal orders."""
    found, ahead = set(), list(decision.options)
    while ahead:
        option = ahead.pop()
        if option.choice is None:
            found.add(option.order)
        elif not option.targets:
            raise Fault("options: a choice has nothing to pick", option.order)
        for word in option.targets:
            longer = option.order._replace(args=(*option.order.args, word))
            if (narrowed := decision.narrow(longer)) is None:
                raise Fault("options: a target leads nowhere", longer)
            ahead.append(narrowed)
    differing = set(listed) - found
    differing |= {order for order in found - set(listed) if not _is_picked(game, order, listed)}
    if differing:
        raise Fault("options: they differ from the legal orders", sorted(map(str, differing)))


def fog(game, decision, rng, *, discreet):
    """What a player is given is the same in another game that fits what they know.

    A pack that is not discreet reads hidden things on purpose, so its figures are not compared.
    """
    player, state = decision.player, game._world.state
    is_engaged = any(player in state.occupants.get(hex_, ()) for hex_ in state.battles)
    if decision.kind in ("move", "react") and is_engaged:
        discreet = False  # A hidden block can pin, or bar an action on its hex.
    if decision.kind == "react" and state.screen:
        discreet = False  # A choice may reach behind the screen.
    try:
        other = Game(sample(game._world, player, rng))
        view, imagined = decision.view, other.view(player)
        if game._world.rules.shows_secrets:  # A rating that reads a hidden variable shows it.
            view, imagined = _unrated(view), _unrated(imagined)
        if state.screen:  # What is legal is told truly, though a city changed hands in secret.
            other._world.state.control.update(state.control)
        twin = (other.decision(player) or other.opportunity(player)) if discreet else None
        parts = {part: getattr(twin, part) for part in _PARTS} if twin else {}
    except EffectError as error:
        raise Fault("imagined: a fault in an imagined game gets out", error) from error
    for name, value in vars(view).items():
        if name != "scores" and value != getattr(imagined, name):
            detail = _contrast(player, value, getattr(imagined, name))
            raise Fault(f"fog: a view's `{name}` depends on what is hidden", detail)
    for name, value in parts.items():
        real = getattr(decision, name)
        if name == "options":
            real, value = _by_owner(game, player, real), _by_owner(other, player, value)
        if name == "options" and state.screen:  # A choice may reach behind the screen.
            real, value = (tuple(o for o in one if not o.choice) for one in (real, value))
        if _unordered(value) != _unordered(real):
            detail = _contrast(player, real, value)
            cause = f"fog: `{name}` of a `{decision.kind}` decision depends on what is hidden"
            raise Fault(cause, detail)


def _by_owner(game, player, options):
    """With whose a hidden target is in place of its number, which is drawn by lot."""
    world = game._world
    world.spent = 0
    hidden = (block for block in world.state.blocks.values() if not world.sees(player, block))
    owned = {word_for_block(world, player, block): f"{block.hex}/{block.owner}" for block in hidden}

    def reworded(targets):
        lots = iter(sorted(owned[word] for word in targets if word in owned))
        return tuple(next(lots) if word in owned else word for word in targets)

    return tuple(option._replace(targets=reworded(option.targets)) for option in options)


def _contrast(player, real, imagined):
    if isinstance(real, tuple):
        real, imagined = (
            [x for x in real if x not in imagined],
            [x for x in imagined if x not in real],
        )
    return f"{player} is given {real},\nand in another game {imagined}"


def _unordered(value):
    return sorted(map(repr, value)) if isinstance(value, tuple) else value


def _verb(game, order):
    return "act" if order.verb in game._world.rules.actions else order.verb


def _walks(board, path, length):
    """Every way on from the path that enters no hex twice, less its first hex."""
    for hex_ in board.neighbours[path[-1]] if length > 0 else ():
        if hex_ not in path:
            yield (*path[1:], hex_)
            yield from _walks(board, (*path, hex_), length - 1)


def _mutated(game, order, rng):
    """With one word changed for another of its kind."""
    world, args = game._world, list(order.args)
    state, rules = world.state, world.rules
    kinds = [world.board.hexes, [*state.blocks, *state.off_map], [*state.artifacts], [*world.side]]
    kinds += [[*rules.spells], [*rules.units, *rules.artifacts], list("12345")]
    if not args or rng.random() < 0.2:
        verb = rng.choice([*state.stack[-1].verbs, *rules.actions])
        return Order(verb, tuple(args or rng.sample(kinds[1], min(1, len(kinds[1])))))
    at = rng.randrange(len(args))
    args[at] = rng.choice(next((kind for kind in kinds if args[at] in kind), kinds[1] or ["x"]))
    return Order(order.verb, tuple(args))


def _is_accepted(game, player, order):
    try:
        return game.check(player, order) is None
    except MalformedOrder:
        return False


def _is_among(game, order, listed):
    """Any route to a listed hex will do, as will an order that leaves its last words out."""
    alike = [other.args for other in listed if other.verb == order.verb]
    if order.verb in _ROUTED:
        ends = {args[-1] for args in alike if args[0] == order.args[0]}
        return order.args[-1] in {*ends, game._world.block(order.args[0]).hex}
    is_begun = any(args[: len(order.args)] == order.args or order.verb == "done" for args in alike)
    is_choosing = _verb(game, order) in ("cast", "act", "choose")
    return is_begun or (is_choosing and _is_picked(game, order, listed))


def _is_picked(game, order, listed):
    """Several picks are listed in one order only, and only some ways of making very many."""
    alike = [Counter(other.args) for other in listed if other.verb == order.verb]
    words, blocks = Counter(order.args), len(game._world.state.blocks)
    if len(order.args) > 1 and comb(blocks + 1, 2) > MOST_SETS:  # Generated packs pick up to two.
        return True
    return any(words <= one <= words + Counter(["none"]) for one in alike)


def _unrated(view):
    parts = {part: getattr(view, part) for part in ("blocks", "waiting_blocks")}
    bare = {part: tuple(replace(b, rating=None) for b in blocks) for part, blocks in parts.items()}
    return replace(view, **bare)
