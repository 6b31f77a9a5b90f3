"""Random games in which the terminal, the browser and the map draw every decision.

`wkrules fuzz` looks at the engine alone. With no scenario named, this plays all that are shipped.
"""

import argparse
import json
import sys
import traceback
from pathlib import Path
from random import Random

from wkrules import EffectError, load_scenario, shipped
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.situation import Situation
from wkrules.content.packs import is_scenario
from wkrules.documents import DISK, read_source
from wkrules.engine import Order
from wkrules.render.naming import Naming
from wkrules.render.position import position
from wkrules.render.presenter import Presenter
from wkrules.render.svg import sheet
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import cards, commands, layout, panels
from wkrules.terminal.news import News
from wkrules.web.picture import Painter
from wkrules.web.seat_state import SeatState

ODD = sorted((Path(__file__).parents[1] / "play" / "odd").glob("*.yaml"))
MOST_TURNS = 12


def leaves(picks, seat, decision):
    """Every order that can be clicked, less the second ways to one."""
    names = Naming(seat.rules, decision.view)
    for pick in (pick for pick in picks if "again" not in pick):
        if "begun" in pick:
            pick["next"] = seat.next_choice(decision, Order.parse(pick["begun"]), names)["picks"]
        yield from [pick["order"]] if "order" in pick else leaves(pick["next"], seat, decision)


def draw_in_the_terminal(presenter, catalogue, rng):
    width, height = rng.choice([(80, 24), (120, 50), (40, 12)])
    layout.fitted_screen(presenter, width, height)
    for draw in (panels.panel, panels.brief_panel, panels.reminder):
        draw(presenter, width)
    panels.board(presenter, width, whole=True)
    commands.help_(presenter, None, width)
    commands.orders(presenter, None, width)
    cards.show(
        presenter, catalogue, rng.choice([*presenter.blocks, *presenter.view.terrain]), width
    )


def play_with_screens(loaded, seed, turns=MOST_TURNS):
    """Gives the number of decisions drawn."""
    config, rng = loaded.config, Random(seed)
    saved = SavedGame.new(loaded, None, seed=seed, seats=dict.fromkeys(config.played, "person"))
    game, news, painter = saved.game, News(saved), Painter(config)
    seats = {seat: SeatState(config, painter, seat) for seat in config.played}
    while game.waiting_for and game.view(None).turn <= turns:
        player = rng.choice(game.waiting_for)
        news.fresh(player)
        draw_in_the_terminal(Presenter(game.decision(player), config.rules), loaded.catalogue, rng)
        state, _ = seats[player].live(game)
        clickable = leaves(state["decision"]["menu"], seats[player], game.decision(player))
        offered = sorted(map(Order.parse, clickable))
        assert offered == sorted(game.legal_orders(player))
        json.dumps(seats[rng.choice(config.played)].live(game))
        try:
            saved.apply(player, str(RandomBot().decide(Situation(game, player, rng))))
        except EffectError:  # The scenario's own fault, which is for `wkrules fuzz` to report.
            break
    news.public()
    referee, events = SeatState(config, painter, None), game.events(None)
    for step in rng.sample(range(len(saved.orders) + 1), min(5, len(saved.orders) + 1)):
        referee.past(saved.position(step), events, saved.events_after(step))
    for reader in (None, *game.players):
        news.fresh(reader)
        position(game.view(reader), config.rules, 80)
    sheet(game.view(None), config.rules, loaded.name, "The end")
    return len(saved.orders)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", type=Path)
    parser.add_argument("--games", type=int, default=2, help="for each scenario")
    parser.add_argument("--seed", type=int, default=0, help="each scenario's first game's")
    options, faults, decisions = parser.parse_args(), 0, 0
    paths = options.scenarios or [
        *ODD,
        *(path for path in DISK.yaml_files(shipped.SCENARIOS) if is_scenario(read_source(path))),
    ]
    for path in paths:
        loaded = load_scenario(path)._loaded
        for seed in range(options.seed, options.seed + options.games):
            try:
                decisions += play_with_screens(loaded, seed)
            except Exception:
                faults += 1
                print(f"{path}, seed {seed}:\n{traceback.format_exc(-3)}", flush=True)
    print(f"{len(paths) * options.games:,} games, {decisions:,} decisions, {faults} faults.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
