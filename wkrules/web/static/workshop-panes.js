// The panes beside the map, in the order of their tabs.

import { forces } from "./workshop-forces.js";
import { game } from "./workshop-game.js";
import { goals } from "./workshop-goals.js";
import { players } from "./workshop-players.js";
import { text } from "./workshop-text.js";
import { trying } from "./workshop-trying.js";

export const PANES = [game, players, forces, goals, text, trying];
