// The grid under the pointer, as render/svg/geometry.py lays it out.
// A node is a hex's centre or a corner, as [x, y] in half widths across and half sides down.

const HALF_WIDTH = 40 * Math.sqrt(3), HALF_SIDE = 40;
const WAYS = { nw: [-1, -3], ne: [1, -3], e: [2, 0], se: [1, 3], sw: [-1, 3], w: [-2, 0] };
// Clockwise, so that the side towards the nth way runs from the nth corner to the next.
const CORNERS = [[-1, -1], [0, -2], [1, -1], [1, 1], [0, 2], [-1, 1]];

const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const modulo = (number, by) => ((number % by) + by) % by;

export const same = (a, b) => a?.[0] === b[0] && a[1] === b[1];
export const pointOf = ([x, y]) => [x * HALF_WIDTH, y * HALF_SIDE];
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const OUTLINE = CORNERS.map(pointOf).join(" ");

const byNearness = (nodes, point) => nodes.toSorted((a, b) => apart(pointOf(a), point) - apart(pointOf(b), point));

export const cellOf = (column, row) => [2 * column + modulo(row, 2), 3 * row];
export const around = (cell) => Object.values(WAYS).map((way) => plus(cell, way));
const cornersOf = (cell) => CORNERS.map((corner) => plus(cell, corner));

export function cellAt(point) {
  const near = cellOf(Math.round(point[0] / HALF_WIDTH / 2), Math.round(point[1] / HALF_SIDE / 3));
  return byNearness([near, ...around(near)], point)[0];
}

// Null beyond the grid's bounds.
export function nameOf([x, y], { columns, rows }) {
  const column = Math.floor(x / 2), row = y / 3, letter = (number) => String.fromCharCode(65 + number);
  if (column < 0 || row < 0 || column >= columns || row >= rows) return null;
  return `${column > 25 ? letter(Math.floor(column / 26) - 1) : ""}${letter(column % 26)}${row + 1}`;
}

export function cellNamed(hex) {
  const [, letters, number] = hex.match(/([A-Z]+)(\d+)/);
  return cellOf([...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, number - 1);
}

export const centre = (hex) => pointOf(cellNamed(hex));

// A pointer reports only now and then. This fills in the line between its reports.
export function filledIn(trail) {
  return trail.flatMap((to, at) => {
    const from = trail[at - 1] ?? to, steps = Math.ceil(apart(from, to) / 12) || 1;
    return Array.from({ length: steps }, (_, step) => from.map((start, axis) => start + ((to[axis] - start) * (step + 1)) / steps));
  });
}

// From node to neighbouring node, so there is never a gap. A step must gain `reluctance`, so that
// a wobble takes none, and going straight back takes the last step back.
function walk(trail, start, neighbours, reluctance) {
  const path = [start];
  filledIn(trail).forEach((point, at, points) => {
    for (;;) {
      const here = path.at(-1), [next] = byNearness(neighbours(here), point);
      if (apart(pointOf(here), point) - apart(pointOf(next), point) <= (at < points.length - 1 ? reluctance : 1)) return;
      if (same(path.at(-2), next)) path.pop();
      else path.push(next);
    }
  });
  return path;
}

const pairs = (path) => path.slice(1).map((node, at) => [path[at], node]);
const isClick = (trail) => trail.every((point) => apart(point, trail[0]) < 14);

// A side is the two cells that share it.
function sideAt(point) {
  const cell = cellAt(point);
  return [cell, byNearness(around(cell), point)[0]];
}

export const cornerAt = (point) => byNearness(cornersOf(cellAt(point)), point)[0];

export function sidesAlong(trail) {
  if (isClick(trail)) return [sideAt(trail[0])];
  const joined = (corner) => {
    const down = modulo(corner[1], 3) === 1 ? 1 : -1;
    return [[-1, down], [1, down], [0, -2 * down]].map((step) => plus(corner, step));
  };
  return pairs(walk(trail, cornerAt(trail[0]), joined, 16)).map(([a, b]) => sideAt(pointOf(plus(a, b)).map((sum) => sum / 2)));
}

export const sidesAcross = (trail) => (isClick(trail) ? [sideAt(trail[0])] : pairs(walk(trail, cellAt(trail[0]), around, 30)));

export const wayTo = (from, to) => Object.keys(WAYS).find((way) => same(plus(from, WAYS[way]), to));

// Turned by this, x crosses the side and y runs along it.
export function onSide([a, b]) {
  const [ax, ay] = pointOf(a), [bx, by] = pointOf(b);
  return `translate(${(ax + bx) / 2} ${(ay + by) / 2}) rotate(${(Math.atan2(by - ay, bx - ax) * 180) / Math.PI})`;
}

// An SVG path round some hexes.
export function border(hexes) {
  const cells = hexes.map(cellNamed), inside = new Set(cells.map(String));
  return cells.flatMap((cell) => {
    const corners = cornersOf(cell).map(pointOf);
    return around(cell).map((other, at) => (inside.has(String(other)) ? "" : `M${corners[at]}L${corners[(at + 1) % 6]}`));
  }).join("");
}
