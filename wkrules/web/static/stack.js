// Several blocks as one pick. It leads wherever any of them could go, and the server says who went.

import { t } from "./words.js";

const KEY = "together ";

export const destinations = (pick) => pick?.next?.filter((one) => one.hex && one.tone && one.tone !== "spell") ?? [];

// The blocks of the menu that could set out from a place.
export const stackAt = (menu, at) => menu.filter((pick) => pick.piece && pick.at === at && destinations(pick).length);

// `held` are blocks beside them that cannot go, and of which the player should be told.
export function together(members, held = []) {
  if (members.length < 2) return members[0];
  const blocks = members.map((pick) => pick.piece), ways = Map.groupBy(members.flatMap(destinations), (pick) => pick.hex);
  const next = [...ways.values()].map((picks) => {
    const { key, label, hex, tone, warning } = picks.find((pick) => pick.tone !== "sail") ?? picks[0];
    const short = picks.length < members.length;
    const left = members.filter((member) => !destinations(member).some((pick) => pick.hex === hex)).map((member) => member.label);
    return {
      key, hex, tone, warning, short, blocks: [...blocks, ...held], label: short ? t("stack.some", { place: label, able: picks.length, all: members.length }) : label,
      note: short ? t("stack.cannot_reach", { blocks: left }) : null,
    };
  });
  const ask = next.some((pick) => pick.short) ? t("stack.pick_hex") : null;
  return { key: KEY + blocks.join(" "), label: t("stack.together", { count: members.length }), at: members[0].at, probe: members[0].probe, members, next, ask };
}

// The blocks that a pick's key stands for, if it is such a pick.
export const namedIn = (key) => (key.startsWith(KEY) ? key.slice(KEY.length).split(" ") : null);
