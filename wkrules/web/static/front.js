// The server's bare address: the host goes on to the start page, and anyone else is told what to do.

import { $, fill, h } from "./dom.js";
import { askTheHost, startPage } from "./host.js";
import { languageMenu, t } from "./words.js";

document.querySelector("header").append(languageMenu() ?? "");
const start = await startPage();
if (start) location.replace(start);
else fill($("chosen"), h("h2", {}, t("front.heading")), h("p", { class: "story" }, t("front.open_link")), askTheHost());
