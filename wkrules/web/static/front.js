// The server's bare address: the host goes on to the start page, and anyone else is told what to do.

import { $, fill, h } from "./dom.js";
import { askTheHost, startPage } from "./host.js";

const start = await startPage();
if (start) location.replace(start);
else fill($("chosen"), h("h2", {}, "Each player has a link"), h("p", { class: "story" }, "Open the link that you were sent to take your seat."), askTheHost());
