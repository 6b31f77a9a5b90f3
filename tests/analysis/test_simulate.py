"""`wkrules simulate`, and `run` with bots."""

import csv
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from wkrules import shipped

FORD = "simulate ford.yaml --bot random"


def rows(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new), "utf-8")


def test_results_depend_on_the_seed_alone(desk, wkrules, request):
    words = f"{FORD} --games 12 --swap --json"
    shared = wkrules(words, "--jobs", "2", "--csv", "shared.csv")
    request.getfixturevalue("no_workers")
    assert wkrules(words, "--csv", "alone.csv").stdout == shared.stdout
    assert rows("alone.csv") == rows("shared.csv")
    wkrules(words, "--seed", "1", "--csv", "other.csv")
    assert not {r["seed"] for r in rows("other.csv")} & {r["seed"] for r in rows("alone.csv")}


def test_a_row_is_the_game_that_run_plays(desk, wkrules, no_workers):
    report = json.loads(wkrules(f"{FORD} --games 8 --json --csv games.csv").stdout)["results"]
    hits = gold = 0
    for row in rows("games.csv"):
        run = json.loads(wkrules(f"run ford.yaml --bot random --json --seed {row['seed']}").stdout)
        kinds = [event["kind"] for event in run["events"]]
        assert (run["events"][-1]["data"]["winner"] or "") == row["winner"]
        assert kinds.count("battle") == int(row["battles"])
        hits += kinds.count("hit")
        gold += sum(event["data"].get("cost", 0) for event in run["events"])
    totals = [sum(unit[key] for unit in report["units"]) for key in ("hits", "steps_lost", "gold")]
    assert totals == [hits, hits, gold] and hits
    won = [row["winner"] for row in rows("games.csv")]
    assert [seat["wins"] for seat in report["wins"]["seat"]] == [*map(won.count, ("red", "blue"))]


def test_swap_tells_the_army_from_the_seat(desk, wkrules, no_workers):
    report = json.loads(wkrules(f"{FORD} --games 59 --swap --json --csv games.csv").stdout)
    first, second = rows("games.csv")[:2]
    assert first["seed"] == second["seed"] and first["army_red"] == second["army_blue"] == "north"
    assert report["played"] == 60
    wins = report["results"]["wins"]
    assert wins["army"][0]["of_decided"]["low"] > 0.5
    assert wins["seat"][0]["of_decided"]["low"] < 0.5 < wins["seat"][0]["of_decided"]["high"]


def test_listed_blocks_stay_while_bots_swap(desk, wkrules, no_workers):
    edit(desk / "ford.yaml", "{army: north}", "{army: north, blocks: {ann: {unit: pike, at: A1}}}")
    report = json.loads(wkrules(f"{FORD} --bot red=mine:Plain --games 2 --swap --json").stdout)
    assert [seating["red"] for seating in report["seatings"]] == [
        {"army": "north", "bot": bot} for bot in ("mine:Plain", "random")
    ]
    assert "armies stay in their seats" in report["notes"][0]


def test_another_army_brings_its_pack(desk, wkrules, no_workers):
    report = json.loads(wkrules(f"{FORD} --games 1 --army BLUE=elves --json").stdout)
    units = {unit["id"] for unit in report["results"]["units"]}
    assert "pike" in units and "club" not in units and len(units) > 5


@pytest.mark.parametrize("option", ["--pack", "--compare"])
def test_a_pack_that_changes_nothing_says_so(desk, wkrules, no_workers, option):
    (desk / "idle.yaml").write_text("pack: {id: idle}\ntraits: {brave: {}}")
    result = wkrules(f"{FORD} --games 1 {option} idle.yaml")
    assert result.stderr.count("The pack idle changes nothing") == 1


def test_rules_that_never_fired(desk, wkrules, no_workers):
    edit(desk / "ford.yaml", "forbid disband", "forbid fire")  # Seldom is a disband tried.
    silent = json.loads(wkrules(f"{FORD} --games 8 --json").stdout)["results"]["rules"]
    own = [(r["kind"], r["place"]) for r in silent["never_fired"] if "omens" in r["of"]]
    assert own == [
        ("trigger", "ford.yaml:13:7"),
        ("modifier", "ford.yaml:15:7"),
        ("restriction", "ford.yaml:17:7"),
    ]


def test_compare_finds_a_change_and_invents_none(desk, wkrules, no_workers):
    (desk / "idle.yaml").write_text("pack: {id: idle, name: Idle}")
    (desk / "short.yaml").write_text(
        "pack: {id: short, name: Short}\nobjectives: {early: {text: Now, win: turn == 1}}"
    )
    idle, short = (
        json.loads(wkrules(f"{FORD} --games 20 --json --compare {pack}").stdout)
        for pack in ("idle.yaml", "short.yaml")
    )
    assert idle["results"] == idle["with_pack"] == short["results"]
    for rate in idle["difference"]["rates"]:
        assert rate["change"]["low"] < rate["change"]["value"] == 0 < rate["change"]["high"]
    assert short["difference"]["pairs"] == 20
    change, before = (short[part]["averages"]["turns"] for part in ("difference", "results"))
    assert change["value"] == pytest.approx(1 - before["value"]) and change["high"] < 0


def test_a_faulty_effect_is_counted_and_its_script_meets_it(desk, wkrules, no_workers):
    edit(desk / "ford.yaml", 'on turn_start { say("dawn") }', 'on fire { say("{1 / (turn - 2)}") }')
    done = wkrules(f"{FORD} --games 12 --json --csv games.csv")
    results = json.loads(done.stdout)["results"]
    failed = [row for row in rows("games.csv") if row["result"] == "failed"]
    assert done.exit_code == 1 and results["failed"] == {"effect": len(failed)}
    assert results["finished"] + len(failed) == 12 and results["finished"]
    for row in failed:
        again = wkrules("run -q", row["script"])
        assert again.exit_code == 2 and "ford.yaml:12:" in again.stderr


def test_a_game_with_no_end_is_saved(desk, wkrules, no_workers):
    edit(desk / "ford.yaml", "turns: 3", "turns: none")
    edit(desk / "ford.yaml", '"halt" if turn > 9', '"halt"')
    (failure,) = json.loads(wkrules(f"{FORD} --games 1 --json").stdout)["failures"]
    assert failure["kind"] == "endless"
    assert "Undecided after turn 201" in wkrules("run -q", failure["script"]).stdout


def test_authors_text_stays_text(desk, wkrules, no_workers):
    edit(desk / "ford.yaml", "name: Ford", 'name: "<script>[bold]\\e[2J"')
    edit(desk / "ford.yaml", "{army: north}", '{army: north, team: "=1+<b>;@A1"}')
    done = wkrules(f"{FORD} --games 10 --csv games.csv --report page.html")
    assert "<script>[bold]\\x1b[2J" in done.stdout
    assert "'=1+<b>;'@A1" in {row["winner"] for row in rows("games.csv")}
    tags, words, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), words.append
    parser.feed(Path("page.html").read_text("utf-8"))
    assert "svg" in tags and not tags & {"script", "b", "link", "img"}
    assert "=1+<b>;@A1" in words


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run ford.yaml --bot red=random", "no bot plays blue"),
        ("run ford.yaml --bot rad=random", "did you mean `red`"),
        ("run ford.yaml --bot randum", "did you mean `random`"),
        ("run ford.yaml --bot random --bot mine:Plain", "every seat is given twice"),
        ("run ford.yaml --record game.yaml", "needs --bot"),
        ("run ford.yaml --bot random --record kit.yaml", "set up from that file"),
        (f"{FORD} --csv nowhere/games.csv", "there is no folder nowhere"),
        (f"{FORD} --army north", "write SEAT=north"),
        (f"{FORD} --army red=nort", "did you mean `north`"),
        (f"{FORD} --compare kit.yaml", "nothing to compare"),
        (f"{FORD} --compare kid.yaml", "there is no pack"),
    ],
)
def test_mistakes(desk, wkrules, words, message):
    done = wkrules(words)
    assert done.exit_code == 2 and message in done.stderr


def test_a_recording_replays_from_another_folder(desk, wkrules, monkeypatch):
    (desk / "keen.yaml").write_text(
        "pack: {id: keen, name: Keen}\nspecial_rules: {keen: {effects: firepower += 1}}"
    )
    (desk / "saved").mkdir()
    words = "run ford.yaml --bot mine:Plain --bot blue=random --pack keen.yaml --seed 3 --json"
    for name in ("game.yaml", "saved/game.yaml"):
        monkeypatch.chdir(desk)
        played = wkrules(words, "--record", name)
        monkeypatch.chdir(desk.parent)
        assert wkrules("run --json", f"desk/{name}").stdout == played.stdout
        assert json.loads(played.stdout)["events"][-1]["kind"] == "game_over"


def test_bots_ally_and_each_seat_counts_a_shared_win(desk, wkrules, no_workers):
    path = shipped.SCENARIOS / "house-rules" / "34-alliances.yaml"
    done = wkrules("simulate --games 3 --json --csv games.csv", str(path))
    report, games = json.loads(done.stdout)["results"], rows("games.csv")
    winners = [row["winner"].split("+") for row in games]
    assert report["shared_wins"] == sum(len(side) > 1 for side in winners) > 0
    for seat in report["wins"]["seat"]:
        assert seat["wins"] == sum(seat["name"] in side for side in winners)
    for row, side in zip(games, winners, strict=True):
        assert len({row[f"score_{player}"] for player in side}) == 1
