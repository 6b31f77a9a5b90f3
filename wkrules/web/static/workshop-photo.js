// A photo or scan under the grid, for tracing. It stays in this browser, and is never sent.

import { $, h, s } from "./dom.js";
import { button, field, note } from "./workshop-controls.js";
import { cellOf, pointOf } from "./workshop-grid.js";

const CORNERS = ["first hex of the top row", "last hex of the top row", "last hex of the bottom row", "first hex of the bottom row"];
const LONGEST = 3000;

const result = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function photos(mode) {
  const opening = indexedDB.open("wkrules");
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
  return (await result(opening)).transaction("photos", mode).objectStore("photos");
}

// The perspective that takes the unit square to four points, so a photo may be taken askew.
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const sx = x0 - x1 + x2 - x3, sy = y0 - y1 + y2 - y3, area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / area, k = ((x1 - x2) * sy - sx * (y1 - y2)) / area;
  return new DOMMatrix([x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g, x3 - x0 + k * x3, y3 - y0 + k * y3, 0, k, 0, 0, 1, 0, x0, y0, 0, 1]);
}

export function photoTool(bench) {
  const canvas = $("photo"), { svg, camera } = bench.view;
  // `photo` has the file, how strongly it shows, the matrix from its pixels to the map, and the shape of the map that it shows `under`.
  let key, photo = null, pins = null, shift = [0, 0];

  function fitted() {
    const [left, top, width, height] = bench.map.box, scale = Math.min(width / canvas.width, height / canvas.height);
    return new DOMMatrix().translate(left + (width - scale * canvas.width) / 2, top + (height - scale * canvas.height) / 2).scale(scale);
  }

  const laid = () => (pins || !photo.matrix ? fitted() : new DOMMatrix().translate(...shift).multiply(new DOMMatrix(photo.matrix)));

  // A map that is resized or tiled may no longer lie over the photo, so that hides it.
  const shape = () => JSON.stringify([bench.map.columns, bench.map.rows, bench.map.layout?.map(({ id, turned }) => [id, turned])]);
  const isShown = () => Boolean(photo && bench.map) && photo.under === shape();
  $("show-photo").onclick = () => {
    pins = null;
    keep(isShown() ? { under: null } : { under: shape(), strength: photo.strength || 70 });
  };

  function draw() {
    Object.assign($("show-photo"), { hidden: !photo, ariaPressed: isShown() });
    canvas.hidden = !isShown() || !photo.strength;
    $("felt").classList.toggle("tracing", !canvas.hidden);
    $("felt").classList.toggle("aligning", Boolean(pins));
    if (canvas.hidden) return;
    $("printed").style.setProperty("--terrain", 1 - photo.strength / 100);
    canvas.style.transform = DOMMatrix.fromMatrix(svg.getCTM()).multiply(laid());
  }
  new MutationObserver(draw).observe(svg, { attributeFilter: ["viewBox"] });

  async function keep(changes) {
    photo = changes && { ...photo, ...changes };
    bench.refresh();
    const [name, kept] = [key, photo];
    await photos("readwrite").then((store) => result(kept ? store.put(kept, name) : store.delete(name)))
      .catch(() => bench.shop.say("This browser will not keep the photo once the page is closed."));
  }

  async function paint(file) {
    const image = await createImageBitmap(file), scale = Math.min(1, LONGEST / Math.max(image.width, image.height));
    Object.assign(canvas, { width: image.width * scale, height: image.height * scale });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  }

  function lineUp() {
    pins = bench.map.columns > 1 && bench.map.rows > 2 ? [] : null;
    camera.fit();
    keep({ under: shape(), strength: photo?.strength || 70 });
  }

  async function choose({ target }) {
    const [chosen] = target.files, file = new Blob([await chosen.arrayBuffer()]);
    target.value = "";
    try {
      await paint(file);
    } catch {
      return bench.shop.say(`This browser cannot read ${chosen.name} as a picture. Try a JPEG or a PNG.`, true);
    }
    photo = { file };
    lineUp();
  }

  function pin(point) {
    pins.push(point);
    if (pins.length < 4) return bench.refresh();
    const top = photo.leansLeft ? 1 : 0, right = bench.map.columns - 1, bottom = bench.map.rows - 1;
    const corners = [[0, top], [right, top], [right, bottom], [0, bottom]].map((place) => pointOf(cellOf(...place)));
    const turns = pins.map(([x, y], at) => {
      const [ax, ay] = pins[(at + 1) % 4], [bx, by] = pins[(at + 2) % 4];
      return (ax - x) * (by - ay) - (ay - y) * (bx - ax);
    });
    if (!turns.every((turn) => turn > 0)) {
      bench.shop.say("Those four do not go clockwise round the map. Try again.", true);
      return lineUp();
    }
    const matrix = fromSquare(corners).multiply(fromSquare(pins).inverse()).multiply(fitted());
    pins = null;
    return keep({ matrix: [...matrix.toFloat64Array()] });
  }

  const moved = (trail) => trail.at(-1).map((end, axis) => end - trail[0][axis]);

  return {
    title: "Photo",
    icon: "M3 4h18v16H3zM3 17l6-6l5 5l3-3l4 4M16 7.5a1.2 1.2 0 1 0 .01 0",
    hint: () => (pins ? `${pins.length + 1} of 4: in the photo, click the middle of the ${CORNERS[pins.length]}.`
      : photo && !isShown() ? "The photo is hidden. Show it, or line it up again."
      : photo ? "Drag to nudge the photo. Then pick a tool, and trace it." : "Lay a photo or a scan under the grid, to trace it."),
    options: () => [
      h("input", { type: "file", name: "photo", accept: "image/*", hidden: true, onchange: choose }),
      button(photo ? "Choose another…" : "Choose a photo…", () => $("options").elements.photo.click()),
      ...(photo ? [
        field("How strongly it shows", h("input", {
          type: "range", value: photo.strength, step: 5,
          oninput: ({ target }) => { photo.strength = target.valueAsNumber; draw(); }, onchange: () => keep({}),
        })),
        button("Line it up", lineUp),
        h("label", { class: "tick" }, h("input", {
          type: "checkbox", checked: photo.leansLeft ?? false, onchange: ({ target }) => { photo.leansLeft = target.checked; lineUp(); },
        }), "Its even rows sit to the left, so begin at row 2"),
        button("Remove the photo", () => { pins = null; keep(null); }),
      ] : []),
      note(`To line it up, click its four corner hexes. The grid should have as many hexes as the photo: it has ${bench.map.columns} by ${bench.map.rows}.`),
      note("The photo is kept in this browser, and not in the file."),
    ],
    async update() {
      const { identity, tile } = bench.shop.state, wanted = `${identity} ${tile}`;
      if (wanted !== key) {
        [key, photo, pins] = [wanted, null, null];
        const kept = await photos("readonly").then((store) => result(store.get(wanted))).catch(() => null);
        if (kept) await paint(kept.file);
        if (kept && key === wanted) { photo = kept; bench.refresh(); }
      }
      draw();
    },
    done() { pins = null; },
    overlay: () => pins?.map((point, at) => s("g", { class: "pin", transform: `translate(${point})` }, s("circle", { r: 22 }), s("text", { y: 10 }, at + 1))),
    sketch(trail) {
      shift = moved(trail);
      draw();
    },
    apply(trail) {
      if (pins) return pin(trail.at(-1));
      const matrix = isShown() && [...laid().toFloat64Array()];
      shift = [0, 0];
      return matrix && keep({ matrix });
    },
  };
}
