// How a run of chosen squares makes a move.

/** @import { BoardView, Choice, GameView } from "./types.js" */

/**
 * @param {BoardView} board
 * @param {number[]} path
 */
export function begunBy(board, path) {
  return board.paths.filter(({ squares }) => path.every((square, i) => squares[i] === square));
}

/**
 * @param {BoardView} board
 * @param {number[]} path
 */
export function madeBy(board, path) {
  return begunBy(board, path).filter(({ squares }) => squares.length === path.length);
}

/**
 * Returns the moves that go on from a path and end on a square, as a multiple jump does.
 *
 * @param {BoardView} board
 * @param {number[]} path
 * @param {number} square
 */
export function endingOn(board, path, square) {
  const moves = path.length > 0 && !path.includes(square) ? begunBy(board, path) : [];
  return moves.filter(({ squares }) => squares[squares.length - 1] === square);
}

/**
 * A square goes on with the move that is under way, or else puts its piece back or begins another.
 *
 * @param {BoardView} board
 * @param {number[]} chosen
 * @param {number} square
 * @returns {{path: number[], moves: Choice[], whole?: Choice}} the new path, the moves that it begins,
 *   and the move if it leaves no doubt
 */
export function extend(board, chosen, square) {
  const longer = [...chosen, square];
  const goesOn = begunBy(board, longer).length > 0;
  const jumps = goesOn ? [] : endingOn(board, chosen, square);
  const path =
    jumps.length === 1 ? jumps[0].squares : goesOn || chosen.includes(square) ? longer : [square];
  const moves = jumps.length === 1 ? jumps : begunBy(board, path);
  const whole =
    moves.length === 1 && moves[0].squares.length === path.length ? moves[0] : undefined;
  return { path, moves, whole };
}

/**
 * Says why a square makes and begins no move.
 *
 * @param {GameView} view
 * @param {number[]} chosen
 * @param {number} square
 */
export function whyNot({ board, over, awaitsMove, activity, status, lesson }, chosen, square) {
  if (lesson?.refutation.length) {
    return "Press Try again first.";
  } else if (over || (lesson?.solved && !awaitsMove)) {
    return over ? "The game is over." : "The exercise is done.";
  } else if (!awaitsMove) {
    return activity === "none"
      ? "It is the computer's move. Press Play on."
      : "Wait for the computer.";
  } else if (endingOn(board, chosen, square).length > 1) {
    return "There is more than one way there. Choose each step.";
  }
  const slides = board.paths.some(({ squares }) => squares.length > 1);
  const isEmpty = board.drawing?.squares[square].empty;
  const reasons = [
    [board.paths.length === 0, "No square can be played now."],
    [chosen.length > 0 && slides, "The piece cannot go there."],
    [slides, isEmpty ? "Choose a piece first." : "That piece has no move for you."],
    [true, isEmpty ? "You cannot play there." : "That place is not open to you."],
  ];
  return `${reasons.find(([applies]) => applies)?.[1]} ${status.wanted}`.trim();
}
