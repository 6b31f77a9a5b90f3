// Opening a file, starting a new one or a new tile, and comparing with the file on disk.

import { $, ask, fill, h } from "./dom.js";
import { button, even, field, note } from "./workshop-controls.js";

const dialog = $("dialog");

function show(title, body, mayClose = true) {
  fill(dialog, h("h2", { id: "dialog-title" }, title), body,
    h("footer", { class: "row" }, h("p", { class: "warning", role: "alert" }), mayClose && button("Close", () => dialog.close())));
  dialog.onclose = () => mayClose || $("workshop").hidden && dialog.showModal();
  if (!dialog.open) dialog.showModal();
}

// A refusal stays in the dialog, beside what was typed.
async function attempt(shop, command) {
  const isDone = await shop.send(command, (words) => fill(dialog.querySelector("footer p"), words));
  if (isDone) dialog.close();
  return isDone;
}

function blankForm(first, size, largest, submit, ...more) {
  const count = (label, name, value) => field(label, h("input", { type: "number", name, value, min: 1, max: largest, required: true }));
  const onsubmit = (event) => {
    event.preventDefault();
    const form = Object.fromEntries(new FormData(event.target));
    submit({ ...form, columns: Number(form.columns), rows: Number(form.rows) });
  };
  return h("form", { onsubmit }, first, more, even(count("Columns", "columns", size[0]), count("Rows", "rows", size[1])), h("button", { class: "primary" }, "Create"));
}

export async function chooseFile(shop) {
  const { files, suggested, largest } = await ask("files");
  const leave = (command) => {
    const { file, saved } = shop.state;
    if (!file || saved || confirm(`${file} has changes that are not saved. Lose them?`)) attempt(shop, { ...command, discard: !saved });
  };
  show("The workshop", h("div", { class: "halves" },
    blankForm(h("h3", {}, "Start a new file"), [8, 8], largest, (form) => leave({ op: "create", ...form }),
      field("Name", h("input", { name: "name", value: suggested, required: true, autocomplete: "off" })),
      field("Kind", h("select", { name: "kind" }, h("option", { value: "scenario" }, "A scenario"), h("option", { value: "tile" }, "A map tile, in a pack of its own")))),
    h("section", {}, h("h3", {}, "Open one in this folder"), files.length
      ? h("div", { class: "files" }, files.map(({ name, kind }) => button([name, " ", h("small", {}, kind)], () => leave({ op: "open", name }))))
      : note("It has no scenario or pack yet."))), Boolean(shop.state.file));
}

export function newTile(shop) {
  const id = field("Its id, such as high_moor", h("input", { name: "id", required: true, autocomplete: "off" }));
  show("A new tile in this file", blankForm(id, [7, 6], null, async (form) => {
    if (await attempt(shop, { op: "new_tile", ...form })) shop.send({ op: "show", tile: form.id });
  }));
}

export const showTheirs = (text) => show("The file on disk", h("pre", { tabindex: 0 }, text));
