/** @import { Drawing } from "./types.js" */
import { h } from "./preact.js";

/** @param {Drawing} drawing */
export function shapesOf(drawing) {
  return drawing.shapes.map((shape) => h(shape.tag, shape.attributes, shape.text));
}

/** @param {Drawing} drawing */
export function viewBoxOf(drawing) {
  return `0 0 ${drawing.width} ${drawing.height}`;
}

/**
 * A drawing that only decorates the words beside it.
 *
 * @param {{drawing: Drawing}} props
 */
export function Picture({ drawing }) {
  return h(
    "svg",
    { class: "drawing", viewBox: viewBoxOf(drawing), "aria-hidden": true },
    shapesOf(drawing),
  );
}
