// Dragging a piece from its square to another.

/** @import { Point, Square } from "./types.js" */
import { state, update } from "./state.js";

/**
 * Follows a press on a piece. It becomes a drag once it leaves the square, and until then may be a click.
 *
 * @param {PointerEvent} press
 * @param {Square[]} squares
 * @param {number} from
 * @param {(square: number) => void} drop
 */
export function followPress(press, squares, from, drop) {
  const svg = /** @type {SVGSVGElement} */ (
    /** @type {SVGElement} */ (press.currentTarget).ownerSVGElement
  );
  const listeners = new AbortController();
  let lifted = false;

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const drag = placeOf(event);
    if (!lifted && squareAt(squares, drag) !== from) {
      lifted = true;
      update({ chosen: [from], drag, remark: "" });
    } else if (state.drag) {
      update({ drag });
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listeners.abort();
    const to = squareAt(squares, placeOf(event));
    if (state.drag) {
      const lands = event.type === "pointerup" && to >= 0;
      update(lands ? { drag: undefined } : { drag: undefined, chosen: [] });
      if (lands && to !== from) {
        drop(to);
      }
    }
  }

  addEventListener("pointermove", move, listeners);
  addEventListener("pointerup", release, listeners);
  addEventListener("pointercancel", release, listeners);
}

/**
 * @param {Square[]} squares
 * @param {Point} place
 */
function squareAt(squares, { x, y }) {
  return squares.findIndex(
    ({ centre, width, height }) =>
      Math.abs(x - centre.x) <= width / 2 && Math.abs(y - centre.y) <= height / 2,
  );
}
