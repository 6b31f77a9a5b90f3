// Pan and zoom, by mouse, wheel, touch or keys. Until it is moved, it shows the whole map.

const MARGIN = 14, DRAG = 6, CLOSEST = 2.5, HEX = 140;

export class Camera {
  constructor(svg) {
    this.svg = svg;
    this.box = [0, 0, 1, 1];
    this.spot = null;
    this.away = null;  // During a visit: the point visited, and the spot to go back to.
    this.dragged = false;
    this.held = false;  // Something else is being dragged, so the map keeps still.
    this.pointers = new Map();
    new ResizeObserver(() => this.show()).observe(svg.parentElement);
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), event);
    }, { passive: false });
    svg.addEventListener("pointerdown", (event) => {
      if (event.button) return;  // A menu may open, and the button's release never be heard.
      if (!this.pointers.size) this.dragged = false;
      this.pointers.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => this.pointers.delete(event.pointerId));
  }

  get whole() {
    const [left, top, width, height] = this.box, frame = this.svg.getBoundingClientRect();
    const scale = Math.min(frame.width / (width + 2 * MARGIN), frame.height / (height + 2 * MARGIN), 1.4);
    return { x: left + width / 2, y: top + height / 2, scale: scale || 1 };
  }

  // The view keeps to the map, so that no room is wasted on the bare table.
  get now() {
    if (!this.spot) return this.whole;
    const [left, top, width, height] = this.box, { x, y, scale } = this.spot, frame = this.svg.getBoundingClientRect();
    const kept = (at, start, length, room) => {
      const middle = start + length / 2, slack = Math.abs(length / 2 + MARGIN - room / scale / 2);
      return Math.max(middle - slack, Math.min(middle + slack, at));
    };
    return { x: kept(x, left, width, frame.width), y: kept(y, top, height, frame.height), scale };
  }

  show() {
    const { x, y, scale } = this.now, frame = this.svg.getBoundingClientRect();
    const width = frame.width / scale, height = frame.height / scale;
    this.svg.style.setProperty("--zoom", scale);
    this.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }

  move(x, y, scale) {
    this.spot = { x, y, scale };
    this.show();
  }

  fit() { this.spot = this.away = null; this.show(); }

  // Put a point in the middle. Where the whole map has room, the map is put in the middle instead.
  centre([px, py], scale) {
    const [, , width, height] = this.box, { x, y } = this.whole, frame = this.svg.getBoundingClientRect();
    this.move(width * scale < frame.width ? x : px, height * scale < frame.height ? y : py, scale);
  }

  // Show a point at a readable size, until `goBack`.
  visit(point, readable) {
    const isNew = String(point) !== String(this.away?.point);
    this.away = { spot: this.spot, ...this.away, point };
    if (isNew && this.now.scale < readable * 0.8) this.centre(point, readable);
    else this.reveal(point);
  }

  goBack() {
    if (!this.away) return;
    [this.spot, this.away] = [this.away.spot, null];
    this.show();
  }

  pan(dx, dy) {
    const { x, y, scale } = this.now;
    this.move(x + dx / scale, y + dy / scale, scale);
  }

  // The point under the pointer stays where it is.
  zoom(factor, pointer) {
    const { x, y, scale } = this.now, frame = this.svg.getBoundingClientRect();
    const next = Math.max(this.whole.scale * 0.8, Math.min(CLOSEST, scale * factor)), shift = 1 / scale - 1 / next;
    const dx = pointer ? pointer.clientX - frame.left - frame.width / 2 : 0;
    const dy = pointer ? pointer.clientY - frame.top - frame.height / 2 : 0;
    this.move(x + dx * shift, y + dy * shift, next);
  }

  drag(event) {
    if (!event.buttons) this.pointers.delete(event.pointerId);
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    if (this.held) return void this.pointers.set(event.pointerId, event);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (!this.dragged && apart(event, last) < DRAG) return;
    this.dragged = true;
    const other = [...this.pointers.values()].find((one) => one !== last);
    if (other) this.zoom(apart(event, other) / (apart(last, other) || 1), other);
    else this.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    this.pointers.set(event.pointerId, event);
  }

  // Bring a point into sight, if it is not.
  reveal([px, py]) {
    const { x, y, scale } = this.now, frame = this.svg.getBoundingClientRect();
    const out = (distance, room) => (Math.abs(distance) + 60) * scale > room / 2;
    if (this.spot && (out(px - x, frame.width) || out(py - y, frame.height))) this.centre([px, py], scale);
  }

  // Bring these points into sight by the shortest pan, and by zooming out if need be.
  frame(points) {
    if (!this.spot || !points.length || this.held) return;
    const { x, y, scale } = this.now, frame = this.svg.getBoundingClientRect();
    const [across, down] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return { low: Math.min(...values) - HEX / 2, high: Math.max(...values) + HEX / 2 };
    });
    const next = Math.min(scale, frame.width / (across.high - across.low), frame.height / (down.high - down.low));
    const nearest = (at, { low, high }, room) => Math.max(high - room / next / 2, Math.min(low + room / next / 2, at));
    if (next > 0) this.move(nearest(x, across, frame.width), nearest(y, down, frame.height), next);
  }

  // On a map too large to read whole, close in on these points.
  approach(points, readable) {
    if (!points.length || this.whole.scale >= readable * 0.8) return;
    const middle = (axis) => {
      const values = points.map((point) => point[axis]);
      return (Math.min(...values) + Math.max(...values)) / 2;
    };
    this.centre([middle(0), middle(1)], readable);
  }
}
