// The host's page: start a scenario or a custom game, or resume a saved one.

import { $, ask, fill, h, reasonFor } from "./dom.js";
import { rememberHost } from "./host.js";
import { Preview } from "./preview.js";
import "./slips.js";
import { input, select } from "./start-controls.js";
import { Rules } from "./start-rules.js";
import { handOn, languageMenu, t } from "./words.js";

const PERSON = "person";
const NAMES = ["red", "blue", "green", "orange", "purple", "black", "yellow"];
rememberHost();
let choices = await ask("choices"), offer = choices.custom;
const usualBot = choices.bots.includes("greedy") ? "greedy" : choices.bots[0];
const error = h("p", { class: "warning", role: "alert" });
const preview = new Preview((reply) => {
  rules.show(reply);
  // Only the loaded game knows a seat's own army.
  for (const cell of $("chosen").querySelectorAll("[data-seat]")) {
    const [own] = cell.firstChild.options;
    if (own.selected) own.text = reply.armies[cell.dataset.seat];
  }
});

const botName = (bot) => (choices.bots.includes(bot) ? t(`start_bot.${bot}`) : bot);
const playedBy = (by) => (by === PERSON ? t("start.person") : t("start.bot", { bot: botName(by) }));
const who = (model, key, name) => select(model, key, t("start.who_plays_seat", { seat: name }), [PERSON, ...choices.bots].map((by) => [by, playedBy(by)]));
const named = (rows) => rows.map((row) => [row.id, row.from ? t("start.from_pack", { name: row.name, pack: row.from }) : row.name]);
const givenPacks = () => offer.packs.filter((pack) => pack.is_given && !pack.problem).map((pack) => pack.id);
const mistake = (problem) => h("pre", { class: "warning" }, problem);

// Boxes that keep the list `model[key]` up to date.
function boxes(model, key) {
  return h("div", { class: "explained" }, offer[key].map(({ id, name, text, file, from, problem }) => h("label", {},
    h("input", { type: "checkbox", checked: model[key].includes(id), onchange: ({ target }) => { model[key] = [...model[key].filter((one) => one !== id), ...(target.checked ? [id] : [])]; } }),
    h("span", {}, h("b", {}, name), " ", (file || from) && h("small", { class: problem ? "warning" : "faint" }, problem ? t("start.has_mistake", { file }) : file || from),
      text && h("small", { class: "text" }, text)))));
}

const ownPacks = (model) => offer.packs.length > 0 && [h("h3", {}, t("start.add_packs")), boxes(model, "packs"),
  offer.packs.filter((pack) => pack.problem).map(({ file, problem }) => h("details", {}, h("summary", {}, t("start.what_is_wrong", { file })), mistake(problem)))];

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
  handOn();
  if (links.length === 1) return location.assign(links[0].path);
  fill($("chosen"), h("h2", {}, name),
    h("p", {}, t("start.send_links")),
    h("table", {}, links.map(({ seats, path }) => h("tr", {},
      h("th", {}, seats.length > 1 ? t("start.shared") : seats[0]),
      h("td", { class: "wide" }, h("input", { readonly: true, value: location.origin + path, "aria-label": t("start.link"), onfocus: (event) => event.target.select() })),
      h("td", {}, h("a", { href: path, target: "_blank", rel: "noopener" }, t("start.open")))))),
    location.hostname === "127.0.0.1" && h("p", { class: "faint" }, t("start.local_links")));
}

function showScenario({ id, name, text, players, armies = [] }) {
  const seats = Object.fromEntries(players.map((player, at) => [player, at ? usualBot : PERSON]));
  const chosen = { armies: Object.fromEntries(players.map((player) => [player, ""])), packs: givenPacks() };
  const others = armies.filter((army) => offer.armies.every((one) => one.full_id !== army.full_id));
  const game = () => ({ scenario: id, packs: chosen.packs, armies: Object.fromEntries(Object.entries(chosen.armies).filter(([, army]) => army)) });
  fill($("chosen"), h("div", { onchange: () => preview.show(game()) }, h("h2", {}, name), h("p", { class: "story" }, text),
    h("h3", {}, t("start.who_plays")),
    h("table", {}, players.map((player) => h("tr", {}, h("th", {}, player),
      players.length > 1 && h("td", {}, who(seats, player, player)),
      h("td", { "data-seat": player }, select(chosen.armies, player, t("start.army_of", { seat: player }), [["", t("start.own_army")], ...named([...others, ...offer.armies])]))))),
    ownPacks(chosen),
    go(t("start.go"), () => ({ ...game(), seats })), preview.node));
  preview.show(game());
}

// Read again whenever it is chosen, since its author may be at work on it.
async function showOwn(listed, button) {
  fill($("chosen"), h("h2", {}, listed.name), h("p", { class: "faint" }, t("start.reading", { file: listed.file })));
  const now = await ask("scenario", {}, { scenario: listed.id }).catch((failure) => ({ ...listed, problem: reasonFor(failure) }));
  fill(button, h("b", {}, now.name), h("small", {}, noteOn(now)));
  if (button.getAttribute("aria-pressed") !== "true") return;
  if (!now.problem) return showScenario(now);
  fill($("chosen"), h("h2", {}, now.name), mistake(now.problem), h("button", { id: "start", onclick: () => showOwn(listed, button) }, t("start.read_again")));
}

const noteOn = ({ file, problem }) => (problem ? t("start.has_mistake", { file }) : file);

const saved = h("div");
const showFirst = () => $("games").querySelector("#own > button, :scope > button").click();
const stage = ({ turn, is_over, chapter_done: done }) => (done ? t("start_save.between", { done, next: done + 1 })
  : is_over ? t("start_save.finished") : turn ? t("start_save.turn", { turn }) : t("start_save.setting_up"));

// In the page's language, as the browser's own region writes it.
function when(save) {
  const { lang } = document.documentElement, regional = navigator.languages.filter((one) => one.startsWith(lang));
  return new Date(save.saved * 1000).toLocaleString([...regional, lang.match(/^[a-z]+(-[A-Z][A-Za-z]+)?/)[0]], { dateStyle: "medium", timeStyle: "short" });
}

function listSaves(saves) {
  const note = (save) => (save.problem ? t("start_save.unreadable", { file: save.file })
    : t("start_save.note", { stage: stage(save), seats: Object.keys(save.seats), when: when(save) }));
  fill(saved, saves.length > 0 && [h("h2", {}, t("start_save.heading")),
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
  const remove = h("button", { id: "delete", type: "button", onclick: () => confirm(t("start_save.confirm", { name, file })) && change("delete") }, t("start_save.delete"));
  error.textContent = "";
  if (problem) return fill($("chosen"), h("h2", {}, name), h("p", { class: "warning" }, problem), h("div", { id: "go" }, error, remove));
  const field = h("input", { value: name, maxlength: 60 });
  const onsubmit = (event) => {
    event.preventDefault();
    change("rename", { name: field.value });
  };
  fill($("chosen"), h("h2", {}, name), h("p", {}, t("start_save.about", { game, stage: stage(save), when: when(save), file })),
    h("table", {}, Object.entries(seats).map(([player, by]) => h("tr", {}, h("th", {}, player), h("td", {}, playedBy(by))))),
    h("form", { class: "boxes", onsubmit }, h("label", { "data-repeats": true }, t("start_save.name"), field), h("button", {}, t("start_save.rename")), remove),
    go(save.is_over && !save.chapter_done ? t("start_save.look") : t("start_save.resume"), () => ({ save: file })));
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
  for (const option of $("chosen").querySelectorAll(`.home [value="${id}"]`)) option.textContent = name;
}

function showCustom() {
  const edit = (words, change, disabled, repeats) => h("button", { disabled, "data-repeats": repeats, onclick: ({ currentTarget }) => redraw(currentTarget, change) }, words);
  const heads = (...titles) => h("tr", {}, titles.map((title) => h("th", { class: "faint" }, title)));
  const across = Math.ceil(Math.sqrt(form.tiles.length));
  const tiles = h("table", {}, heads(t("start_form.place"), t("start_form.tile"), t("start_form.home")), form.tiles.map((tile, at) => h("tr", {},
    h("td", {}, t("start_form.row_and_column", { row: Math.floor(at / across) + 1, column: (at % across) + 1 })),
    h("td", {}, select(tile, "tile", t("start_form.tile"), named(offer.tiles))),
    h("td", { class: "home" }, select(tile, "home", t("start_form.home"), [["", t("start_form.nobody")], ...named(form.players)])),
    h("td", {}, h("label", {}, input(tile, "turned", t("start_form.turned"), { type: "checkbox" }), " ", t("start_form.turned"))),
    h("td", {}, edit(t("start_form.remove"), () => form.tiles.splice(at, 1), form.tiles.length < 2)))));
  fill($("chosen"), h("div", { onchange: () => preview.show({ custom: custom() }) }, h("h2", {}, t("start_form.heading")),
    h("p", { class: "story" }, t("start_form.story")),
    h("h3", {}, t("start_form.players")),
    h("table", {}, heads(t("start_form.name"), t("start_form.army"), t("start_form.team"), t("start_form.played_by")), form.players.map((player) => h("tr", {},
      h("td", {}, input(player, "name", t("start_form.name"), { maxlength: 30, size: 8 }, () => rename(player))),
      h("td", {}, select(player, "army", t("start_form.army"), named(offer.armies))),
      h("td", {}, input(player, "team", t("start_form.team"), { maxlength: 30, size: 7, placeholder: t("start_form.no_team") })),
      h("td", {}, who(player, "who", player.name)),
      h("td", {}, edit(t("start_form.remove"), () => removePlayer(player), form.players.length < 3))))),
    edit(t("start_form.add_player"), addPlayer, form.players.length >= offer.most_players),
    h("h3", {}, t("start_form.map")), tiles, edit(t("start_form.add_tile"), () => addTile(""), form.tiles.length >= offer.most_tiles, true), preview.node,
    h("h3", {}, t("start_form.rules")),
    h("div", { class: "boxes", "data-repeats": true }, [["budget", t("start_form.budget")], ["turns", t("start_form.turns")]]
      .map(([key, label]) => h("label", {}, label, input(form, key, label, { type: "number", min: 1 }))),
      h("label", {}, t("start_form.target"), rules.target)),
    h("h3", {}, t("start_form.sets")), boxes(form, "sets"), ownPacks(form),
    h("details", { open: form.house_rules.length > 0 }, h("summary", {}, t("start_form.house_rules")), boxes(form, "house_rules")),
    h("div", { "data-repeats": true }, rules.options),
    go(t("start.go"), () => ({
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

function listGames() {
  listSaves(choices.saves);
  fill($("games"),
    saved,
    choices.own.length > 0 && [h("h2", {}, t("start.own_scenarios")),
      h("div", { id: "own" }, choices.own.map((one) => entry(one.id, one.name, noteOn(one), (button) => showOwn(one, button))))],
    !choices.is_whole && h("p", { class: "faint" }, t("start.too_large")),
    h("h2", {}, t("start.new_game")),
    choices.scenarios.map((one) => entry(one.id, one.name, one.players.length > 1 ? t("start.players", { count: one.players.length }) : t("start.solitaire"), () => showScenario(one))),
    entry("own", t("start_form.heading"), t("start_form.how_many", { most: offer.most_players }), showCustom));
}

// With no reload, so that the custom form keeps what has been filled in.
async function translate() {
  const open = $("games").querySelector('[aria-pressed="true"]').dataset.game;
  choices = await ask("choices");
  offer = choices.custom;
  listGames();
  const same = [...$("games").querySelectorAll("button")].find((one) => one.dataset.game === open);
  if (same) same.click();
  else showFirst();
}

addPlayer();
addPlayer();
listGames();
document.querySelector("header").append(languageMenu(translate) ?? "");
showFirst();

const again = new URLSearchParams(location.hash.slice(1)).get("again");
if (again) {
  history.replaceState(null, "", location.pathname);  // A reload starts no third game.
  await ask("games", {}, { again }).then(showLinks, failed);
}
