// Brief motion for moves and dice, unless the browser asks for less.

const still = matchMedia("(prefers-reduced-motion: reduce)");
const ROLL = 420, BETWEEN = 140;
const rolled = new Map();  // When each throw began.

// A piece that was not on the board a moment ago comes along these points.
export function slide(node, points, scale) {
  if (still.matches) return;
  const frames = points.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` }));
  node.animate([...frames, { transform: node.style.transform }], { duration: 150 + 130 * points.length, easing: "ease-out" });
}

// `throws` has each throw's number and dice. New ones fall in turn, and a redraw does not start them again.
export function tumble(throws) {
  if (still.matches) return;
  const now = performance.now(), fresh = throws.filter(({ roll }) => !rolled.has(roll)).sort((a, b) => a.roll - b.roll);
  fresh.forEach(({ roll }, at) => rolled.set(roll, now + Math.min(at, 5) * BETWEEN));
  for (const { roll, dice } of throws.filter((one) => now < rolled.get(one.roll) + ROLL)) {
    const frames = [{ transform: "translateY(-14px) rotate(-270deg) scale(.4)", opacity: 0 }, { transform: "none", opacity: 1 }];
    for (const die of dice) die.animate(frames, { duration: ROLL, delay: rolled.get(roll) - now, easing: "ease-out", fill: "backwards" });
  }
}
