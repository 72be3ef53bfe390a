// A drawing whose squares can be chosen by pointer or by keyboard.

/** @import { ComponentChildren } from "./preact.js" */
/** @import { Drawing, Square } from "./types.js" */
import { followPress } from "./drag.js";
import { shapesOf, viewBoxOf } from "./drawing.js";
import { h } from "./preact.js";
import { state, update } from "./state.js";

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/**
 * @param {object} props
 * @param {Drawing} props.drawing
 * @param {(square: number) => string | undefined} props.offer what choosing a square would do
 * @param {(square: number) => void} props.choose
 * @param {Set<number>} [props.movable] the squares whose pieces can be dragged
 * @param {ComponentChildren} [props.children] more to draw over the board
 */
export function Squares({ drawing, offer, choose, movable, children }) {
  const { squares } = drawing;
  const cursor = state.cursor in squares ? state.cursor : Math.floor(squares.length / 2);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const direction = DIRECTIONS.get(event.key);
    if (event.key === "Enter" || event.key === " ") {
      choose(cursor);
    } else if (direction && !event.shiftKey && !event.altKey) {
      const group = /** @type {SVGElement} */ (event.currentTarget);
      /** @type {SVGElement} */ (group.children[neighbour(squares, cursor, direction)]).focus();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return h(
    "svg",
    {
      class: movable?.size ? "drawing draggable" : "drawing",
      viewBox: viewBoxOf(drawing),
      // A small board would look clumsy at the full size of the window.
      style: { maxWidth: `${2.5 * drawing.width}px` },
      role: "application",
      "aria-label": "Board. The arrow keys move between squares, and Enter chooses one.",
    },
    h("g", { "aria-hidden": true }, shapesOf(drawing), children),
    h(
      "g",
      { onKeyDown, onPointerLeave: () => update({ hovered: undefined }) },
      squares.map((square, index) => {
        const offered = offer(index);
        return h("rect", {
          class: offered === undefined ? "square" : "square offered",
          x: square.centre.x - square.width / 2,
          y: square.centre.y - square.height / 2,
          width: square.width,
          height: square.height,
          role: "button",
          tabindex: index === cursor ? 0 : -1,
          "aria-label": offered ? `${square.description}. ${offered}` : square.description,
          "aria-disabled": offered === undefined,
          onFocus: () => update({ cursor: index }),
          // A click takes no focus, so that the arrow keys go on stepping through the moves.
          onMouseDown: (/** @type {Event} */ event) => {
            event.preventDefault();
            /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
          },
          onPointerEnter: (/** @type {PointerEvent} */ event) =>
            event.pointerType === "mouse" && update({ hovered: index }),
          onPointerDown: (/** @type {PointerEvent} */ event) =>
            event.button === 0 && movable?.has(index) && followPress(event, squares, index, choose),
          onClick: () => choose(index),
        });
      }),
    ),
  );
}

/**
 * Returns the nearest square in a direction, which works for hexagons and pits as for a grid.
 *
 * @param {Square[]} squares
 * @param {number} from
 * @param {number[]} direction
 */
function neighbour(squares, from, [right, down]) {
  const start = squares[from].centre;
  const costs = squares.map(({ centre }) => {
    const [x, y] = [centre.x - start.x, centre.y - start.y];
    const ahead = x * right + y * down;
    const aside = Math.abs(x * down - y * right);
    return ahead > 0 && aside <= ahead ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
