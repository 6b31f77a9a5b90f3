// A seat's page: it keeps up with the server, and joins the board to the panels.

import { Army } from "./army.js";
import { showBattle } from "./battle.js";
import { Board } from "./board.js";
import { brief } from "./briefing.js";
import { dropCurtain } from "./curtain.js";
import { $, ask, capital, fill, h } from "./dom.js";
import { dragging } from "./drag.js";
import { showTray } from "./hand.js";
import { idle } from "./idle.js";
import { Log, trails } from "./log.js";
import { Odds } from "./odds.js";
import { Orders } from "./orders.js";
import { paceControls } from "./pace.js";
import { Papers } from "./papers.js";
import { peek, Peeks } from "./peek.js";
import { released } from "./slips.js";
import { seatControls, volleys } from "./standing.js";
import { complain, dropRefusal, refuse, say } from "./toast.js";
import { speakTo, t } from "./words.js";

const READABLE = Math.min(0.7, innerWidth / 860);  // A phone still shows six hexes across.
let about = await ask("about");
const shared = about.seats.length > 1;
const watching = about.seats.length === 0;  // Bots alone are playing, and the seat is "".
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let seat = null;  // Nobody's, while the curtain is down.
let awaited = null;  // Whom the curtain is down for.
let state = null;
let lines = [];
let polling = null;
let busy = false;
let lastDeed = null;
let early = [];  // What was clicked while an order was on its way.
const lastSeen = new Map();  // For each seat: where its log stood at its last order, and the battle that it has seen end.
const seen = () => lastSeen.get(seat);

const colours = Object.fromEntries(about.players.map((player) => [player.name, player.colour]));
const board = new Board($("board"), colours, {
  // A finger cannot hover, so a tap that picks nothing shows the card.
  click: (hex, piece, touched, shifted) => inTurn(`${hex} ${piece}`, () => state && !(army.open ? army : orders).click(hex, piece, shifted) && touched && hover(hex, piece)),
  hover,
  handle: (pick) => orders.press(pick, pick.members ? [] : orders.path),
  point: (pick) => orders.on.point(pick),
});
dragging(board, {
  canDrag: (id) => state && !army.open && orders.canDrag(id),
  lift: (id) => inTurn(`lift ${id}`, () => orders.lift(id)),
  hover(hex) {
    board.under(hex);
    board.point([], orders.aimed(hex)?.route);
    peek();
  },
  drop: (hex) => inTurn(`drop ${hex} ${state?.token}`, () => state && orders.drop(hex)),
});
const odds = new Odds({ ask: (body) => ask("odds", { seat }, body), mark: (found) => board.odds(orders.ways.length ? [] : found) });
const papers = new Papers(about, retell);
const peeks = new Peeks(board, papers, odds);
const showPace = watching && paceControls(complain);
const log = new Log(colours, {
  point(hexes, route, reveal) {
    board.point(hexes, route);
    if (reveal) board.camera.reveal(board.centre(hexes.at(-1)));
  },
});
const orders = new Orders({
  give: (order) => send("order", { order }),
  giveTogether: (blocks, hex) => send("together", { blocks, hex }),
  undo,
  hint,
  inTurn,
  odds: () => odds.node,
  volleys: () => volleys(state, (rule) => send("standing", { topic: "fire", rule })),
  seatControls: () => seatControls(state, async (path, body) => {
    while (busy) await pause(50);
    await send(path, body);
  }),
  async picksAfter(order) {
    const asked = state, reply = await ask("choice", { seat }, { order, token: state.token }).catch(complain);
    return asked === state && reply;  // The curtain may have come down meanwhile.
  },
  say: refuse,
  cards: (keys) => keys.map((key) => papers.card(key)),
  async explain(order) {
    const { reason } = await ask("why", { seat }, { order }).catch((error) => ({ reason: error.message }));
    if (reason) refuse(reason);
  },
  point(pick, reveal) {
    const piece = state?.pieces.find((one) => one.id === pick?.piece), hex = pick?.hex ?? piece?.hex;
    board.point(pick?.hex ? [pick.hex] : [], pick?.route, pick?.piece);
    if (reveal && hex) board.camera.reveal(board.centre(hex));
    peeks.atPick(drawn(), hex, piece, pick);
  },
  // Every seat of a shared screen is listed, since who could act may be a secret.
  interrupters: () => about.out_of_turn && state.turn > 0 && about.seats.filter((other) => other !== seat && !state.due.includes(other))
    .map((other) => h("button", { class: "interrupt", onclick: () => curtain(other) }, t("orders.interrupt", { player: other }))),
  changed() {
    dropRefusal();
    if (state.decision || state.outcome) papers.putAway();
    const { rest } = orders;
    board.light(orders.options, orders.picked);
    board.handles(orders.ways, rest && rest.at in board.ground.hexes && rest);
    odds.show(state.token, orders.attacks);
    board.camera.frame(orders.options.filter((pick) => pick.tone).map((pick) => board.centre(pick.hex)));
    board.point();
    peek();
    drawBattle();
    drawTray();
  },
});
const army = new Army({
  check: (request) => ask("draft", { seat }, { ...request, token: state.token }).catch(complain),
  give: (orders) => send("army", { orders }),
  undo: () => send("undo", {}),
  say: refuse,
  cards: (keys) => keys.map((key) => papers.card(key)),
  seatControls: orders.on.seatControls,
  peek: (keys) => peek(keys.map((key) => papers.card(key))),
  changed() {
    const [lit, chosen] = army.lights;
    dropRefusal();
    papers.putAway();
    board.draw(drawn());
    board.light(lit, chosen);
    board.camera.frame([...lit, ...chosen].filter((pick) => pick.hex).map((pick) => board.centre(pick.hex)));
    peek();
  },
}, about.game);

// The state as the board shows it, with any army that is being drafted.
const drawn = () => (army.screen ? { ...state, pieces: army.screen.pieces, looks: army.screen.looks } : state);

// A click that comes while an order is on its way waits for it, unless it only repeats that order.
function inTurn(name, deed) {
  if (!busy) {
    lastDeed = name;
    deed();
  } else if (name !== lastDeed) early.push([name, deed]);
}

function undo() {
  inTurn("undo", () => (state.undo ? send("undo", {}) : state.why_no_undo && refuse(state.why_no_undo)));
}

async function hint() {
  if (!state.decision || army.open || busy) return;
  $("hint")?.append("…");
  const { token } = state, reply = await ask("hint", { seat }, { token }).catch(complain);
  if (reply && token === state?.token) orders.advise(reply);
}

function hover(hex, id) {
  if (!state) return;
  const pick = orders.aimed(hex, id);
  board.point([], pick?.route, pick?.piece);
  if (hex) peeks.atHex(drawn(), hex, id, pick, orders.path.length > 0);
  else peek();
}

const showFighter = (fighter) => peek(fighter?.unit && papers.card(`unit ${fighter.unit}`));

function drawBattle() {
  const battle = state.battle, replaying = "step" in state;
  const stale = battle?.over && (replaying || watching ? state.phase !== "regroup" : state.outcome || (battle.id === seen().battle && state.decision?.kind !== "regroup"));
  const names = (picks) => picks.map((pick) => pick.piece);
  const lit = battle?.over && state.decision?.kind !== "regroup" ? [] : [...orders.options, ...(orders.path.length < 2 ? orders.menu : [])];
  showBattle(stale ? null : battle, state.looks, names(lit), names(orders.picked), {
    name: (player) => papers.name(player),
    click: (name) => busy || orders.click(undefined, name) || showFighter(battle.fighters.find((one) => one.block === name)),
    hover: showFighter,
    close: !replaying && state.decision?.kind !== "regroup" && (() => { seen().battle = battle.id; drawBattle(); }),
  });
}

function drawTray() {
  showTray(state.tray, papers, {
    lit: (kind) => orders.pathToCard(kind),
    click: (path) => busy || orders.choose(path.at(-1), path.slice(0, -1)),
    hover: (kind) => peek(kind && papers.card(`card ${kind}`)),
  });
}

async function show(next) {
  const reader = seat, told = about, replaying = "step" in next, { from, lines: tail } = next.log;
  const known = replaying === ("step" in (state ?? {})) ? lines : [];
  const earlier = from > known.length ? await ask("log", replaying ? { seat, whole: 1 } : { seat }) : known;
  await released();
  if (reader !== seat || told !== about) return;
  const before = lines.length, first = !state, begins = next.decision?.kind !== state?.decision?.kind;
  [state, lines] = [next, [...earlier.slice(0, from), ...tail]];
  if (!seen()) lastSeen.set(seat, { line: state.by_file?.since ?? (state.turn > 1 ? lines.length : 0), battle: state.battle?.over && state.battle.id });
  const fresh = replaying || (watching && !first) ? before : seen().line;
  if (state.ground) board.lay(state.ground);
  board.draw(state, first ? [] : lines.slice(before).filter((line) => line.route));
  board.trail(trails(lines, fresh, replaying ? null : seat, state.phase === "move" && !replaying));
  papers.drawBar(state);
  papers.drawForces(state);
  papers.drawScore(state);
  const asked = state.decision && state.decision.kind !== "out_of_turn";
  const arming = state.decision?.kind === "setup";
  if (!arming) orders.update(state, asked ? null : idle(state, seat, { papers, shared, watching, replay, sit, curtain }));
  else if (!army.open) orders.update({ ...state, decision: null, undo: false }, { prompt: h("h2", {}, t("army.wait")) });
  army.update(state);
  if (watching) showPace(state);
  log.draw(lines, fresh);
  if (state.outcome && !replaying) board.camera.fit();
  else if (first) {
    const own = state.pieces.filter((piece) => piece.owner === seat && piece.hex).map((piece) => piece.hex);
    const offered = (state.decision?.menu ?? []).flatMap((pick) => (arming && !pick.hex && pick.next) || pick);
    board.camera.approach([...own, ...offered.map((pick) => pick.hex).filter(Boolean)].map((hex) => board.centre(hex)), READABLE);
  }
  if (begins && ["move", "build"].includes(state.decision?.kind)) board.camera.goBack();
  if (begins && ["move", "fight"].includes(state.decision?.kind)) board.camera.frame(state.battles.map((hex) => board.centre(hex)));
  if (state.battle && !state.battle.over && asked) board.camera.visit(board.centre(state.battle.hex), READABLE);
  document.title = `${asked ? "● " : ""}${about.name}`;
  document.body.dataset.token = state.token ?? `step ${state.step}`;
}

const query = () => ({ seat, ground: board.ground?.id ?? "" });

// Long polling. A hidden tab asks now and then instead, since a browser allows few connections.
async function watch() {
  polling?.abort();
  const { signal } = (polling = new AbortController());
  let lost = false;
  while (!signal.aborted && !state?.outcome) {
    try {
      const hurry = document.hidden || lost;
      const next = await ask("state", { ...query(), after: state?.stamp ?? "", ...(hurry && { now: 1 }) }, undefined, signal);
      if (lost) say();
      lost = false;
      if (next && !signal.aborted) await show(next);
      else if (document.hidden) await pause(3000);
    } catch (error) {
      if (signal.aborted) return;
      if (!error.status && !/fetch|network|load failed/i.test(error.message)) throw error;
      lost = true;
      say(error.status ? error.message : t("page.lost"), true);
      await pause(1500);
    }
  }
}

async function send(path, body) {
  if (busy) return;
  busy = true;
  polling?.abort();
  say();
  const kind = state.decision?.kind;
  let goesOn = false;
  try {
    const next = await ask(path, query(), { token: state.token, ...body });
    // A click that did not wait for the answer counts only if the answer held no news.
    goesOn = next.undo && next.decision?.kind === kind;
    lastSeen.set(seat, { line: lines.length, battle: state.battle?.over && state.battle.id });
    await show(next);
    if (early.length && !goesOn) say(capital(t("table.stale")));
  } catch (error) {
    complain(error);
  }
  busy = false;
  watch();
  for (const [name, deed] of early.splice(0)) if (goesOn) inTurn(name, deed);
}

// With null, the last position.
async function replay(step) {
  if (busy) return;
  busy = true;
  await ask("replay", { ...query(), ...(step !== null && { step }) }).then(show, (error) => say(error.message));
  [busy, early] = [false, []];
}

function sit(player) {
  [seat, state, lines] = [player, null, []];
  $("curtain").hidden = true;
  $("table").hidden = false;
  watch();
}

async function takeAbout() {
  about = await ask("about");
  papers.take(about);
}

// The reader has chosen another language. The whole log is asked for again, since none of it is kept.
async function retell() {
  while (busy) await pause(50);
  polling?.abort();
  await takeAbout().catch(complain);
  say();
  if (seat === null) await curtain(awaited);
  else sit(seat);
  if ($("briefing").open) brief(papers);
}

// Nothing of the last seat's is left on the page behind it.
async function curtain(player) {
  if (busy) return;  // The answer that is on its way is this seat's.
  polling?.abort();
  [seat, awaited, state, lines] = [null, player, null, []];
  $("table").hidden = true;
  army.close();
  odds.show(null, []);
  board.clear();
  board.camera.fit();
  log.draw([], 0);
  for (const id of ["prompt", "picks", "amiss", "foot", "forces", "score", "battle", "tray", "peek"]) fill($(id));
  say();
  await speakTo(player).then((changed) => changed && takeAbout()).catch(complain);
  dropCurtain(papers.name(player), papers.players.get(player).show_blocks, () => sit(player), papers.languageMenu());
}

function onKey(event) {
  if (!state || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog:modal") || event.target.matches("input")) return;
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const action = {
    Escape: () => (army.screen ? army : orders).back(), u: undo, h: hint, b: () => brief(papers),
    "+": () => board.camera.zoom(1.3), "=": () => board.camera.zoom(1.3), "-": () => board.camera.zoom(1 / 1.3), 0: () => board.camera.fit(),
  }[event.key.length > 1 ? event.key : event.key.toLowerCase()];
  if (way && event.shiftKey) board.camera.pan(way[0] * 90, way[1] * 90);
  else if (way?.[0] && "step" in state) replay(Math.max(0, Math.min(state.steps, state.step + way[0])));
  else if (way?.[0] && state.outcome) replay(way[0] > 0 ? 0 : null);
  else if (way && !event.target.closest(".paper")) orders.step(way[0] + way[1]);
  else if (action) action();
  else return;
  event.preventDefault();
}

addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", () => seat !== null && !busy && !(state && "step" in state) && watch());
$("zoom-in").onclick = () => board.camera.zoom(1.3);
$("zoom-out").onclick = () => board.camera.zoom(1 / 1.3);
$("zoom-fit").onclick = () => board.camera.fit();

if (shared) await curtain(about.due[0] ?? about.seats[0]);
else sit(about.seats[0] ?? "");
// By name, since each chapter of a campaign has the same link.
if (sessionStorage.getItem(location.pathname) !== about.game) brief(papers);
sessionStorage.setItem(location.pathname, about.game);
