/** @import { Drawing, GameView, Point } from "./types.js" */
import { shapesOf } from "./drawing.js";
import { play } from "./game.js";
import { begunBy, extend, whyNot } from "./paths.js";
import { h } from "./preact.js";
import { Squares } from "./squares.js";
import { remark, state, update } from "./state.js";
import { MoveButtons } from "./status.js";

/** @param {{view: GameView}} props */
export function Board({ view }) {
  const { drawing, text, buttons } = view.board;
  return h(
    "section",
    { class: "board", "aria-label": "Position" },
    drawing
      ? h(Grid, { view, drawing })
      : [h("pre", null, text), h(MoveButtons, { choices: buttons })],
  );
}

/** @param {KeyboardEvent} event */
export function putBackByKey(event) {
  if (event.key === "Escape") {
    update({ chosen: [], drag: undefined, remark: "" });
  }
}

/** @param {{view: GameView, drawing: Drawing}} props */
function Grid({ view, drawing }) {
  const { board } = view;
  const { chosen, hovered, drag } = state;

  /** @param {number} pointed */
  const after = (pointed) => extend(board, state.chosen, drawing.squares[pointed].chooses);

  /** @param {number} square */
  function choose(square) {
    const before = state.chosen;
    const { path, moves, whole } = after(square);
    const forbidden = board.forbidden.find(({ squares }) => squares[0] === square);
    update({ chosen: moves.length > 0 && !whole ? path : [], remark: "", notice: "" });
    if (whole) {
      play(whole.move);
    } else if (forbidden) {
      play(forbidden.move); // The refusal says which rule applies.
    } else if (moves.length === 0 && !before.includes(square)) {
      remark(whyNot(view, before, square));
    }
  }

  /** @param {number} square */
  function offer(square) {
    const names = after(square).moves.map(({ move, value }) =>
      value ? `${move} (${value})` : move,
    );
    return names.length > 0 ? `Play ${names.join(" or ")}` : undefined;
  }

  const movable = new Set(
    board.paths.filter((it) => it.squares.length > 1).map((it) => it.squares[0]),
  );
  const next =
    chosen.length > 0
      ? begunBy(board, chosen).flatMap((it) => it.squares[chosen.length] ?? [])
      : [];
  const pointed =
    hovered !== undefined && hovered in drawing.squares && !view.analysis
      ? after(hovered).whole
      : undefined;
  const held =
    drag ?? (pointed && drawing.squares[pointed.squares[pointed.squares.length - 1]].centre);
  const piece = view.sides.find((side) => side.toMove)?.piece;
  return h(
    Squares,
    { drawing, offer, choose, movable },
    chosen.map((square) => ring(drawing, square, "picked-up", 0.46)),
    [...new Set(next)].map((square) => ring(drawing, square, "destination", 0.16)),
    piece && held && pieceAt(held, piece, drag ? "dragged" : "ghost"),
  );
}

/**
 * @param {Drawing} drawing
 * @param {number} square
 * @param {string} kind
 * @param {number} radius as a fraction of the square's width
 */
function ring(drawing, square, kind, radius) {
  const { centre, width } = drawing.squares[square];
  return h("circle", { class: kind, cx: centre.x, cy: centre.y, r: radius * width });
}

/**
 * Shows the piece that is being dragged, or faintly the one that a click would put down.
 *
 * @param {Point} place
 * @param {Drawing} piece
 * @param {string} kind
 */
function pieceAt({ x, y }, piece, kind) {
  const transform = `translate(${x - piece.width / 2} ${y - piece.height / 2})`;
  return h("g", { class: kind, transform }, shapesOf(piece));
}
