// The Try it pane: play the text as it is, watch bots play it, simulate it, and keep a game as its test.

import { reasonFor } from "./dom.js";
import { button, choice, el, field, formPane, note, number, pair, swatch } from "./workshop-fields.js";

const PERSON = "person";
const POLL_MS = 1000;

export const trying = formPane("trying", "Try it", (form, shop) => {
  let trials = { bots: [], games: [], simulation: null }, timer = null, asking = null;
  const seats = {}, run = { games: 100, bot: null };

  // It keeps asking while a simulation runs, and asks again on coming back from a game's tab.
  async function ask(path, body) {
    clearTimeout(timer);
    const reply = await shop.ask(path, body).catch((error) => shop.say(reasonFor(error), true));
    trials = reply ?? trials;
    form.redraw();
    clearTimeout(timer);
    if (trials.simulation?.running) timer = setTimeout(ask, POLL_MS, "trials");
    return reply;
  }
  form.shown = () => ask("trials");
  for (const event of ["focus", "visibilitychange"]) addEventListener(event, () => trials.games.length > 0 && !document.hidden && ask("trials"));

  async function start(path, body) {
    await shop.beforeSave?.();
    return ask(path, body);
  }

  async function play(who) {
    const reply = await start("play", { seats: who });
    if (reply) open(reply.games[0].links.at(-1).path, "_blank", "noopener");
  }

  async function keep({ number: game }, replace) {
    asking = shop.state.outline.scripted && !replace ? game : null;
    if (asking) return form.redraw();
    if (await start("keep", { game, replace })) shop.say("The game is now this scenario's script, and its test passes. Save to keep it.");
  }

  const game = (one) => el("section", { class: "box", role: "group", "aria-label": `Game ${one.number}` },
    el("div", { class: "row heading" }, el("h4", {}, `Game ${one.number}`), el("small", {}, one.seats)),
    el("p", {}, one.standing),
    el("div", {}, one.fault && el("pre", { class: "fault" }, one.fault)),
    el("div", { class: "row links" },
      one.links.map(({ words, path }) => el("a", { href: path, target: "_blank", rel: "noopener" }, words)),
      button("Keep as the test", () => keep(one, false), { class: "small" })),
    asking === one.number && el("div", { class: "question", role: "alert" }, el("p", {}, "The file already has a script. Replace it with this game?"),
      el("div", { class: "row" }, button("Replace the script", () => keep(one, true), { class: "small" }), button("Leave it", () => { asking = null; form.redraw(); }, { class: "small" }))));

  function simulation({ running, played, planned, endings, error, version }, colours) {
    return el("section", { class: "box", role: "group", "aria-label": "Simulation" },
      el("div", { class: "row heading" }, el("h4", { role: "status" }, `${running ? "Playing" : played < planned ? "Stopped" : "Done"}: ${played} of ${planned} games`),
        running && button("Stop", () => ask("stop", {}), { class: "small" })),
      el("progress", { max: planned, value: played, "aria-label": "Games played", hidden: !running }),
      el("div", { class: "bars" }, endings.map(([words, side, count]) => [
        el("span", {}, words), el("span", { class: "bar", vars: { share: count / played, colour: colours[side] ?? "var(--faint)" } }), el("b", {}, count)])),
      el("div", {}, error && el("pre", { class: "fault" }, error), version !== shop.state.outline.version && note("The text has changed since.")),
      !running && played > 0 && el("div", { class: "row links" },
        el("a", { href: "report", target: "_blank", rel: "noopener" }, "Open the report"), el("a", { href: "report?file", download: "report.html" }, "Download it")));
  }

  return ({ played }) => {
    const { bots, games } = trials, colours = shop.state.map?.players ?? {}, disabled = !shop.state.playable || !bots.length;
    const botOptions = bots.map((bot) => [bot, `Bot: ${bot}`]);
    const who = Object.fromEntries(played.map((name, at) => [name, seats[name] ?? (at ? bots[0] : PERSON)]));
    const botsAlone = Object.fromEntries(played.map((name) => [name, who[name] === PERSON ? bots[0] : who[name]]));
    return [
      el("h2", {}, "Try it"),
      el("p", { class: shop.state.playable ? "faint" : "warning" }, shop.state.playable ? "Games use the text as it is now, saved or not, and leave no file." : "Mend the mistakes under the map first."),
      el("div", { class: "seats" }, played.map((name) => el("label", { class: "row" }, swatch(colours[name]), el("span", {}, name),
        choice(who[name], (to) => { seats[name] = to; form.redraw(); }, [[PERSON, "A person"], ...botOptions], { "aria-label": `Who plays ${name}` })))),
      el("div", { class: "row" }, button("Play now", () => play(who), { class: "primary", disabled }), button("Watch bots play", () => play(botsAlone), { disabled })),
      el("h3", {}, "Simulate"),
      el("div", { class: "row ends" },
        pair(field("Games", number(run.games, (to) => { run.games = to; }, { minimum: 1 })), field("Played by", choice(run.bot ?? bots[0], (to) => { run.bot = to; }, botOptions))),
        button("Simulate", () => start("simulate", { games: run.games, bot: run.bot ?? bots[0] }), { disabled: disabled || Boolean(trials.simulation?.running) })),
      el("div", {}, trials.simulation && simulation(trials.simulation, colours)),
      games.length > 0 && [el("h3", {}, "Games played"), games.map(game)],
    ];
  };
});
