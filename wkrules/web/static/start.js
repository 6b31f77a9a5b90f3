// The host's page: start a scenario or a custom game, or resume a saved one.

import { $, ask, capital, fill, h, reasonFor } from "./dom.js";
import { rememberHost } from "./host.js";
import { Preview } from "./preview.js";
import "./slips.js";
import { input, select } from "./start-controls.js";
import { Rules } from "./start-rules.js";

const PERSON = "person";
const NAMES = ["red", "blue", "green", "orange", "purple", "black", "yellow"];
rememberHost();
const choices = await ask("choices");
const usualBot = choices.bots.includes("greedy") ? "greedy" : choices.bots[0];
const error = h("p", { class: "warning", role: "alert" });
const preview = new Preview((reply) => rules.show(reply));

const who = (model, key, name) => select(model, key, `Who plays ${name}`, [[PERSON, "A person"], ...choices.bots.map((bot) => [bot, `Bot: ${bot}`])]);
const named = (rows) => rows.map((row) => [row.id, row.from ? `${row.name} (${row.from})` : row.name]);
const offer = choices.custom;
const givenPacks = () => offer.packs.filter((pack) => pack.is_given && !pack.problem).map((pack) => pack.id);
const mistake = (problem) => h("pre", { class: "warning" }, problem);

// Boxes that keep the list `model[key]` up to date.
function boxes(model, key) {
  return h("div", { class: "explained" }, offer[key].map(({ id, name, text, file, from, problem }) => h("label", {},
    h("input", { type: "checkbox", checked: model[key].includes(id), onchange: ({ target }) => { model[key] = [...model[key].filter((one) => one !== id), ...(target.checked ? [id] : [])]; } }),
    h("span", {}, h("b", {}, name), " ", (file || from) && h("small", { class: problem ? "warning" : "faint" }, problem ? `${file}: has a mistake` : file || from),
      text && h("small", { class: "text" }, text)))));
}

const ownPacks = (model) => offer.packs.length > 0 && [h("h3", {}, "Add your packs"), boxes(model, "packs"),
  offer.packs.filter((pack) => pack.problem).map(({ file, problem }) => h("details", {}, h("summary", {}, `What is wrong with ${file}`), mistake(problem)))];

const failed = (failure) => { error.textContent = reasonFor(failure); };

function go(words, request) {
  const onclick = async ({ currentTarget: button }) => {
    button.disabled = true;
    await ask("games", {}, request()).then(showLinks, failed);
    button.disabled = false;
  };
  error.textContent = "";
  return h("div", { id: "go" }, error, h("button", { id: "start", class: "primary", onclick }, words));
}

function showLinks({ name, links }) {
  if (links.length === 1) return location.assign(links[0].path);
  fill($("chosen"), h("h2", {}, name),
    h("p", {}, "Send each player their own link, and nobody else's: it shows their blocks. The links keep working after a restart."),
    h("table", {}, links.map(({ seats, path }) => h("tr", {},
      h("th", {}, seats.length > 1 ? "One shared screen" : seats[0]),
      h("td", { class: "wide" }, h("input", { readonly: true, value: location.origin + path, "aria-label": "Link", onfocus: (event) => event.target.select() })),
      h("td", {}, h("a", { href: path, target: "_blank", rel: "noopener" }, "Open"))))),
    location.hostname === "127.0.0.1" && h("p", { class: "faint" }, "These links work on this machine. To let others in, start the server with --host."));
}

function showScenario({ id, name, text, players, armies = [] }) {
  const seats = Object.fromEntries(players.map((player, at) => [player, at ? usualBot : PERSON]));
  const chosen = { armies: Object.fromEntries(players.map((player) => [player, ""])), packs: givenPacks() };
  const others = armies.filter((army) => offer.armies.every((one) => one.full_id !== army.full_id));
  const game = () => ({ scenario: id, packs: chosen.packs, armies: Object.fromEntries(Object.entries(chosen.armies).filter(([, army]) => army)) });
  fill($("chosen"), h("div", { onchange: () => preview.show(game()) }, h("h2", {}, name), h("p", { class: "story" }, text),
    h("h3", {}, "Who plays"),
    h("table", {}, players.map((player) => h("tr", {}, h("th", {}, player),
      players.length > 1 && h("td", {}, who(seats, player, player)),
      h("td", {}, select(chosen.armies, player, `Army of ${player}`, [["", "The scenario's army"], ...named([...others, ...offer.armies])]))))),
    ownPacks(chosen),
    go("Start the game", () => ({ ...game(), seats })), preview.node));
  preview.show(game());
}

// Read again whenever it is chosen, since its author may be at work on it.
async function showOwn(listed, button) {
  fill($("chosen"), h("h2", {}, listed.name), h("p", { class: "faint" }, `Reading ${listed.file}…`));
  const now = await ask("scenario", {}, { scenario: listed.id }).catch((failure) => ({ ...listed, problem: reasonFor(failure) }));
  fill(button, h("b", {}, now.name), h("small", {}, noteOn(now)));
  if (button.getAttribute("aria-pressed") !== "true") return;
  if (!now.problem) return showScenario(now);
  fill($("chosen"), h("h2", {}, now.name), mistake(now.problem), h("button", { id: "start", onclick: () => showOwn(listed, button) }, "Read it again"));
}

const noteOn = ({ file, problem }) => (problem ? `${file}: has a mistake` : file);

const saved = h("div");
const showFirst = () => $("games").querySelector("#own > button, :scope > button").click();
const stage = ({ turn, is_over, chapter_done: done }) => (done ? `Between chapters ${done} and ${done + 1}` : is_over ? "Finished" : turn ? `Turn ${turn}` : "Setting up");
const when = (save) => new Date(save.saved * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function listSaves(saves) {
  const note = (save) => (save.problem ? `${save.file}: cannot be opened` : `${stage(save)} · ${Object.keys(save.seats).join(", ")} · ${when(save)}`);
  fill(saved, saves.length > 0 && [h("h2", {}, "Saved games"),
    h("div", { id: "saves" }, saves.map((save) => entry(save.file, save.name, note(save), () => showSave(save))))]);
}

function showSave(save) {
  const { file, name, game, seats, problem } = save;
  const change = (route, more) => ask(route, {}, { save: file, ...more }).then((saves) => {
    listSaves(saves);
    const kept = saved.querySelectorAll("button")[saves.findIndex((one) => one.file === file)];
    if (kept) kept.click();
    else showFirst();
  }, failed);
  const remove = h("button", { id: "delete", type: "button", onclick: () => confirm(`Delete ${name} (${file}) for good? Its links will stop working.`) && change("delete") }, "Delete");
  error.textContent = "";
  if (problem) return fill($("chosen"), h("h2", {}, name), h("p", { class: "warning" }, problem), h("div", { id: "go" }, error, remove));
  const field = h("input", { value: name, maxlength: 60 });
  const onsubmit = (event) => {
    event.preventDefault();
    change("rename", { name: field.value });
  };
  fill($("chosen"), h("h2", {}, name), h("p", {}, `${game}. ${stage(save)}. Last saved ${when(save)}, in ${file}.`),
    h("table", {}, Object.entries(seats).map(([player, by]) => h("tr", {}, h("th", {}, player), h("td", {}, by === PERSON ? "A person" : `Bot: ${by}`)))),
    h("form", { class: "boxes", onsubmit }, h("label", { "data-repeats": true }, "Name", field), h("button", {}, "Rename"), remove),
    go(save.is_over && !save.chapter_done ? "Look at the game" : "Resume the game", () => ({ save: file })));
}

const form = { players: [], tiles: [], sets: [], house_rules: [], packs: givenPacks(), budget: 50, turns: 10, options: {} };
const rules = new Rules(form);
let made = 0;

function addTile(home) {
  form.tiles.push({ tile: offer.tiles[form.tiles.length % offer.tiles.length].id, home, turned: false });
}

function addPlayer() {
  const id = String(++made), at = form.players.length;
  const name = NAMES.find((one) => form.players.every((player) => player.name !== one));
  form.players.push({ id, name, team: "", army: offer.armies[at % offer.armies.length].id, who: at ? usualBot : PERSON });
  if (form.tiles.length < offer.most_tiles) addTile(id);
}

function removePlayer(player) {
  form.players = form.players.filter((one) => one !== player);
  form.tiles = form.tiles.filter((tile) => tile.home !== player.id);
}

const custom = () => ({ ...form, tiles: form.tiles.map((tile) => ({ ...tile, home: form.players.find((player) => player.id === tile.home)?.name ?? "" })) });

// The keyboard stays on the button that was pressed, or on the last one like it.
function redraw(pressed, change) {
  const alike = () => [...$("chosen").querySelectorAll("button")].filter((one) => one.textContent === pressed.textContent);
  const at = alike().indexOf(pressed);
  change();
  showCustom();
  [alike()[at], ...alike().reverse(), $("start")].find((one) => one && !one.disabled).focus();
}

// In place, since the click that ends the typing may be on its way to one of the tiles' buttons.
function rename({ id, name }) {
  for (const option of $("chosen").querySelectorAll(`[aria-label="Home of"] [value="${id}"]`)) option.textContent = name;
}

function showCustom() {
  const edit = (words, change, disabled, repeats) => h("button", { disabled, "data-repeats": repeats, onclick: ({ currentTarget }) => redraw(currentTarget, change) }, words);
  const heads = (...titles) => h("tr", {}, titles.map((title) => h("th", { class: "faint" }, title)));
  const across = Math.ceil(Math.sqrt(form.tiles.length));
  const tiles = h("table", {}, heads("Place", "Tile", "Home of"), form.tiles.map((tile, at) => h("tr", {},
    h("td", {}, `Row ${Math.floor(at / across) + 1}, column ${(at % across) + 1}`),
    h("td", {}, select(tile, "tile", "Tile", named(offer.tiles))),
    h("td", {}, select(tile, "home", "Home of", [["", "Nobody"], ...named(form.players)])),
    h("td", {}, h("label", {}, input(tile, "turned", "Turned", { type: "checkbox" }), " Turned")),
    h("td", {}, edit("Remove", () => form.tiles.splice(at, 1), form.tiles.length < 2)))));
  fill($("chosen"), h("div", { onchange: () => preview.show({ custom: custom() }) }, h("h2", {}, "Your own game"),
    h("p", { class: "story" }, "Choose armies and join tiles. Each player then raises an army in secret. Players who give the same team are allies."),
    h("h3", {}, "Players"),
    h("table", {}, heads("Name", "Army", "Team", "Played by"), form.players.map((player) => h("tr", {},
      h("td", {}, input(player, "name", "Name", { maxlength: 30, size: 8 }, () => rename(player))),
      h("td", {}, select(player, "army", "Army", named(offer.armies))),
      h("td", {}, input(player, "team", "Team", { maxlength: 30, size: 7, placeholder: "no team" })),
      h("td", {}, who(player, "who", player.name)),
      h("td", {}, edit("Remove", () => removePlayer(player), form.players.length < 3))))),
    edit("Add a player", addPlayer, form.players.length >= offer.most_players),
    h("h3", {}, "Map"), tiles, edit("Add a tile", () => addTile(""), form.tiles.length >= offer.most_tiles, true), preview.node,
    h("h3", {}, "Rules"),
    h("div", { class: "boxes", "data-repeats": true }, ["budget", "turns"].map((key) => h("label", {}, capital(key), input(form, key, key, { type: "number", min: 1 }))),
      h("label", {}, "Points to win", rules.target)),
    h("h3", {}, "Sets"), boxes(form, "sets"), ownPacks(form),
    h("details", { open: form.house_rules.length > 0 }, h("summary", {}, "House rules"), boxes(form, "house_rules")),
    h("div", { "data-repeats": true }, rules.options),
    go("Start the game", () => ({
      seats: Object.fromEntries(form.players.map((player) => [player.name, player.who])),
      custom: custom(),
    }))));
  $("go").prepend(rules.warning);
  preview.show({ custom: custom() });
}

function entry(id, name, note, show) {
  const onclick = ({ currentTarget, isTrusted }) => {
    for (const button of $("games").querySelectorAll("button")) button.setAttribute("aria-pressed", button === currentTarget);
    show(currentTarget);
    if (isTrusted && matchMedia("(max-width: 600px)").matches) $("chosen").scrollIntoView();
  };
  return h("button", { "data-game": id, onclick }, h("b", {}, name), h("small", {}, note));
}

addPlayer();
addPlayer();
listSaves(choices.saves);
fill($("games"),
  saved,
  choices.own.length > 0 && [h("h2", {}, "Your scenarios"),
    h("div", { id: "own" }, choices.own.map((one) => entry(one.id, one.name, noteOn(one), (button) => showOwn(one, button))))],
  !choices.is_whole && h("p", { class: "faint" }, "This folder is too large to search whole. Start the server nearer your files, or name them with --pack."),
  h("h2", {}, "New game"),
  choices.scenarios.map((one) => entry(one.id, one.name, one.players.length > 1 ? `${one.players.length} players` : "Solitaire", () => showScenario(one))),
  entry("own", "Your own game", `2 to ${offer.most_players} players`, showCustom));
showFirst();

const again = new URLSearchParams(location.hash.slice(1)).get("again");
if (again) {
  history.replaceState(null, "", location.pathname);  // A reload starts no third game.
  await ask("games", {}, { again }).then(showLinks, failed);
}
