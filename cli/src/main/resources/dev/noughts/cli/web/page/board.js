/** @import { BoardView, Choice, Drawing, GameView } from "./types.js" */
import { button } from "./controls.js";
import { shapesOf } from "./drawing.js";
import { play } from "./game.js";
import { h } from "./preact.js";
import { Squares } from "./squares.js";
import { state, update } from "./state.js";

/** @param {{view: GameView}} props */
export function Board({ view }) {
  const { drawing, text } = view.board;
  const asked = madeBy(view.board, state.chosen);
  const buttons = asked.length > 0 ? asked : view.board.buttons;
  return h(
    "section",
    { class: "board", "aria-label": "Position" },
    drawing ? h(Grid, { view, drawing }) : h("pre", null, text),
    buttons.length > 0 &&
      h(
        "div",
        {
          class: asked.length > 0 ? "row which" : "row",
          role: "group",
          "aria-label": "Moves to make",
        },
        asked.length > 0 && h("strong", { role: "status" }, "Which?"),
        buttons.map(({ move, value }) =>
          button([move, value && h("small", null, ` ${value}`)], () => play(move)),
        ),
      ),
  );
}

/** @param {{view: GameView, drawing: Drawing}} props */
function Grid({ view, drawing }) {
  const { board } = view;

  /**
   * A square goes on with the move that is under way, or else begins another.
   *
   * @param {number} pointed
   */
  function pathTo(pointed) {
    const square = drawing.squares[pointed].chooses;
    const longer = [...state.chosen, square];
    return begunBy(board, longer).length > 0 || state.chosen.includes(square) ? longer : [square];
  }

  /** @param {number} square */
  function choose(square) {
    const path = pathTo(square);
    const moves = begunBy(board, path);
    const forbidden = board.forbidden.find(({ squares }) => squares[0] === square);
    if (isWhole(moves, path)) {
      play(moves[0].move);
    } else if (forbidden) {
      play(forbidden.move); // The refusal says which rule applies.
    } else {
      update({ chosen: moves.length > 0 ? path : [] });
    }
  }

  /** @param {number} square */
  function offer(square) {
    const moves = begunBy(board, pathTo(square));
    const names = moves.map(({ move, value }) => (value ? `${move} (${value})` : move));
    return moves.length > 0 ? `Play ${names.join(" or ")}` : undefined;
  }

  const { chosen, hovered } = state;
  const next =
    chosen.length > 0
      ? begunBy(board, chosen).flatMap((it) => it.squares[chosen.length] ?? [])
      : [];
  const hoveredPath = hovered !== undefined && hovered in drawing.squares ? pathTo(hovered) : [];
  const piece = view.sides.find((side) => side.toMove)?.piece;
  return h(
    Squares,
    { drawing, offer, choose },
    chosen.map((square) => ring(drawing, square, "picked-up", 0.46)),
    [...new Set(next)].map((square) => ring(drawing, square, "destination", 0.16)),
    piece &&
      !view.analysis &&
      isWhole(begunBy(board, hoveredPath), hoveredPath) &&
      ghost(drawing, hoveredPath[hoveredPath.length - 1], piece),
  );
}

/**
 * @param {BoardView} board
 * @param {number[]} path
 */
function begunBy(board, path) {
  return board.paths.filter(({ squares }) => path.every((square, i) => squares[i] === square));
}

/**
 * @param {BoardView} board
 * @param {number[]} path
 */
function madeBy(board, path) {
  return begunBy(board, path).filter(({ squares }) => squares.length === path.length);
}

/**
 * @param {Choice[]} moves those that the path begins
 * @param {number[]} path
 */
function isWhole(moves, path) {
  return moves.length === 1 && moves[0].squares.length === path.length;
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
 * Shows faintly the piece that a click would put down.
 *
 * @param {Drawing} drawing
 * @param {number} square
 * @param {Drawing} piece
 */
function ghost(drawing, square, piece) {
  const { x, y } = drawing.squares[square].centre;
  const transform = `translate(${x - piece.width / 2} ${y - piece.height / 2})`;
  return h("g", { class: "ghost", transform }, shapesOf(piece));
}
