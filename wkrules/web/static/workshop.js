// The workshop's page. The file's text is the only state: a command goes to the server, and all is drawn from its reply.

import { $, ask, capital, fill, h, sentence } from "./dom.js";
import { button } from "./workshop-controls.js";
import { chooseFile, newTile, showTheirs } from "./workshop-dialogs.js";
import { centre } from "./workshop-grid.js";
import { MapView } from "./workshop-map.js";
import { PANES } from "./workshop-panes.js";
import { Toolbox } from "./workshop-toolbox.js";

const LOST = "The server does not answer. If it has stopped, run wkrules edit again and open its new link.";

let queue = Promise.resolve(), waiting = 0, replies = 0, toastTimer, pane, isLost = false;

function inTurn(request) {
  waiting++;
  const reply = queue.then(request).finally(() => { waiting--; replies++; });
  queue = reply.catch(() => {});
  return reply;
}

// What the panes and tools are given.
const shop = {
  state: { file: null },

  // Several commands make one step to undo. Resolves to whether it was done.
  // One that builds on the state is given as a function, which is called when its turn comes.
  send(commands, refused = (words) => shop.say(words, true)) {
    return inTurn(async () => {
      const all = [commands].flat().map((one) => (one.call ? one() : one));
      const command = all.length === 1 ? all[0] : { op: "batch", commands: all };
      const state = await ask("command", {}, { ...command, identity: shop.state.identity }).catch((error) => {
        refused(error.status ? error.message : LOST);
        $("options").reset();
      });
      if (state) show(state);
      if (state?.notes.length) shop.say(state.notes.map((said) => capital(sentence(said))).join(" "));
      return Boolean(state);
    });
  },

  ask: (path, body) => queue.then(() => ask(path, {}, body)),

  say(words, alarm = false) {
    Object.assign($("toast"), { hidden: false, className: alarm ? "alarm" : "" });
    fill($("toast"), coded(words));
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => { $("toast").hidden = true; }, 3000 + 40 * words.length);
  },

  show(id) {
    pane = panes.find((one) => one.id === id);
    for (const one of panes) {
      Object.assign(one.tab, { ariaSelected: one === pane, tabIndex: one === pane ? 0 : -1 });
      one.node.hidden = one !== pane;
    }
    $("side").classList.toggle("wide", Boolean(pane?.wide) && offered().length > 1);
    pane?.mounted.shown?.();
  },

  async reveal(problem) {
    if (problem.hexes.length && problem.tile !== shop.state.tile) await shop.send({ op: "show", tile: problem.tile ?? "" });
    view.camera.frame(problem.hexes.map(centre));
    shop.onReveal?.(problem);
  },

  // A pane's hexes are those of the scenario's map, and never of a tile.
  useTool(tool) {
    if (tool && shop.state.tile) shop.send({ op: "show", tile: "" });
    toolbox.lend(tool);
  },

  light: (hexes) => view.light(shop.state.tile ? [] : hexes),
  pickHex: (hint) => new Promise((resolve) => {
    shop.useTool({ hint, click: (hex) => { resolve(hex); shop.useTool(null); }, done: () => resolve(null) });
  }),
};

const view = new MapView(), toolbox = new Toolbox(shop, view);
const panes = PANES.map((one) => {
  const node = h("section", { class: "pane", id: `pane-${one.id}`, role: "tabpanel", "aria-labelledby": `tab-${one.id}`, hidden: true });
  const choose = () => {
    if (toolbox.tool.isLent) toolbox.use(null);
    shop.show(one.id);
  };
  const tab = button(one.title, choose, { id: `tab-${one.id}`, role: "tab", "aria-controls": node.id });
  $("tabs").append(tab);
  $("side").append(node);
  return { ...one, node, tab, mounted: one.mount(node, shop) };
});
const offered = () => panes.filter(({ kinds }) => kinds?.includes(shop.state.kind) ?? true);

function show(state) {
  const last = shop.state;
  shop.state = state;
  if (!state.file) return chooseFile(shop);
  $("workshop").hidden = false;
  if (state.identity !== last.identity || state.tile !== last.tile) view.clear();
  view.show(state);
  $("no-map").hidden = Boolean(state.map);
  fill($("no-map"), state.problems.some(({ severity }) => severity === "error") ? "The map cannot be drawn until the text is mended."
    : state.kind === "pack" ? "This file has no tiles. Add one with New tile, above." : "A campaign has no map of its own. Open a chapter's scenario.");
  const isMisplaced = toolbox.tool.isLent && state.tile && !last.tile;
  if (state.identity !== last.identity || isMisplaced) toolbox.use(toolbox.tools[0]);
  else toolbox.refresh();
  showBar(state);
  showNotice(state);
  showProblems(state);
  for (const one of panes) one.tab.hidden = !offered().includes(one);
  for (const one of offered()) one.mounted.update(state);
  if (!offered().includes(pane)) shop.show(offered()[0]?.id);
}

function showBar({ file, saved, canUndo, canRedo, kind, tiles, tile }) {
  document.title = `${saved ? "" : "● "}${file} · The workshop`;
  fill($("file"), file);
  Object.assign($("saved"), { textContent: saved ? "Saved" : "Unsaved changes", className: saved ? "" : "unsaved" });
  $("undo").disabled = !canUndo;
  $("redo").disabled = !canRedo;
  $("showing").hidden = !tiles.length;
  fill($("maps"), kind === "scenario" && h("option", { value: "" }, "the scenario's map"),
    tiles.map((id) => h("option", { value: id, selected: id === tile }, `the tile ${id}`)));
}

function showNotice({ conflict, notice }) {
  const isConflict = typeof conflict === "string" && !isLost, words = isLost ? LOST : isConflict ? "Another program has changed this file, and so have you." : notice;
  $("notice").hidden = !words;
  if (words === $("notice").firstChild?.textContent) return;
  fill($("notice"), h("p", {}, words), isConflict && [
    button("See the file on disk", () => showTheirs(shop.state.conflict)),
    button("Take the file on disk", () => afterTyping({ op: "settle", keep: "theirs" }), { title: "Undo brings yours back." }),
    button("Keep mine", () => afterTyping({ op: "settle", keep: "mine" }), { title: "Saving will then replace the file on disk." }),
  ]);
}

const coded = (words) => words.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));

function showProblems({ problems }) {
  const counts = ["error", "warning"].map((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count && `${count} ${severity}${count > 1 ? "s" : ""}`;
  });
  const summary = counts.filter(Boolean).join(", ") || "No problems";
  view.light([]);
  fill($("problems"), h("h2", { class: problems.length ? "" : "sound" }, summary), problems.map((problem) => {
    const { here, file, line, message, hint, severity, hexes, tile } = problem;
    const light = () => view.light(tile === shop.state.tile ? hexes : []), dim = () => view.light([]);
    const place = line && h("b", {}, here ? `Line ${line}: ` : `${file}, line ${line}: `);
    return button([place, coded(sentence(message)), hint && h("span", { class: "faint" }, " ", coded(capital(sentence(hint))))], () => shop.reveal(problem), {
      class: severity === "error" ? "" : "doubt", title: capital(severity), onpointerenter: light, onfocus: light, onpointerleave: dim, onblur: dim,
    });
  }));
}

async function afterTyping(command) {
  const typing = document.activeElement;
  if (typing.matches("input")) { typing.blur(); typing.focus(); }  // This sends what was typed.
  await shop.beforeSave?.();
  return shop.send(command);
}

// A reply that crossed with a command may be the older, so it is dropped and asked for again.
async function follow() {
  for (;;) {
    await queue;
    const before = replies, wasLost = isLost;
    const state = await ask("state", "stamp" in shop.state && !isLost ? { after: shop.state.stamp } : {}).catch(() => undefined);
    isLost = state === undefined;
    if (isLost !== wasLost) showNotice(shop.state);
    if (isLost) await new Promise((resolve) => setTimeout(resolve, 2000));
    else if (state && !waiting && replies === before) show(state);
  }
}

for (const op of ["save", "undo", "redo"]) $(op).onclick = () => afterTyping({ op });
$("open").onclick = async () => { await shop.beforeSave?.(); chooseFile(shop); };
$("new-tile").onclick = () => newTile(shop);
$("maps").onchange = ({ target }) => shop.send({ op: "show", tile: target.value });
$("tabs").onkeydown = ({ key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key], next = step && offered().at((offered().indexOf(pane) + step) % offered().length);
  if (next) { next.tab.click(); next.tab.focus(); }
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if ($("dialog").open || event.defaultPrevented || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    const op = { s: "save", z: event.shiftKey ? "redo" : "undo", y: "redo" }[key], { target } = event;
    // In a box with something half typed, undo is the browser's.
    if (!op || (op !== "save" && target.matches("input:is([type=text], :not([type]))") && target.value !== target.defaultValue)) return;
    event.preventDefault();
    afterTyping({ op });
  } else if (key === "escape") {
    if (view.trail) view.abandon();
    else if (!event.target.matches("textarea")) toolbox.use(null);
  } else if (!event.target.matches("input, textarea, select")) {
    ({ "+": $("zoom-in"), "=": $("zoom-in"), "-": $("zoom-out"), 0: $("zoom-fit") }[key] ?? toolbox.buttons[key - 1])?.click();
  }
});
addEventListener("beforeunload", (event) => shop.state.saved === false && event.preventDefault());

follow();
