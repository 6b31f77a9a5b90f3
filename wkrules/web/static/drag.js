// Dragging a block to a hex. A drag that starts anywhere else, or has a second finger, is the camera's.

import { s } from "./dom.js";

const DRAG = 8;

// `on` has canDrag(piece), lift(piece), hover(hex) and drop(hex), whose hex is undefined off the map.
export function dragging(board, on) {
  const { svg, camera } = board;
  let held = null;

  const hexUnder = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY).find((one) => one.matches(".hex"))?.dataset.at;

  function letGo() {
    held?.ghost?.remove();
    held = null;
    camera.held = false;
  }

  svg.addEventListener("pointerdown", (event) => {
    const node = event.target.closest("[data-piece]");
    letGo();
    if (!event.isPrimary || event.button || !node || !on.canDrag(node.dataset.piece)) return;
    held = { node, start: event };
    camera.held = true;
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.start.pointerId) return;
    if (!event.buttons) return letGo();
    if (!held.ghost) {
      if (Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY) < DRAG) return;
      camera.dragged = true;
      on.lift(held.node.dataset.piece);
      held.ghost = svg.appendChild(s("g", { class: "ghost" }, [...held.node.children].map((part) => part.cloneNode(true))));
    }
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    held.ghost.setAttribute("transform", `translate(${x} ${y}) scale(.8)`);
    on.hover(hexUnder(event));
  });

  addEventListener("pointerup", (event) => {
    const dropped = held?.ghost && event.pointerId === held.start.pointerId;
    letGo();
    if (dropped) on.drop(svg.parentElement.contains(document.elementFromPoint(event.clientX, event.clientY)) ? hexUnder(event) : undefined);
  });
  addEventListener("pointercancel", letGo);
  addEventListener("keydown", (event) => event.key === "Escape" && letGo());
}
