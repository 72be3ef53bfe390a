// All that the page shows is drawn from this one object.

/** @import { Download, Draft, Gallery, GameView } from "./types.js" */

/**
 * @typedef {object} NewGame The form for a new game.
 * @property {string} game
 * @property {Record<string, string>} options
 * @property {string} first
 * @property {string} second
 * @property {string} [problem]
 */

/**
 * @typedef {object} Collection A file of several games, from which one is being picked.
 * @property {File} file
 * @property {string[]} titles
 * @property {string} search
 */

/**
 * @typedef {object} State
 * @property {Gallery} [gallery]
 * @property {GameView} [view]
 * @property {NewGame} [newGame]
 * @property {Collection} [collection]
 * @property {Download} [lossyDownload] a file that waits until the person accepts what it leaves out
 * @property {Draft & {typed: string}} [draft] the position that is being set up
 * @property {string} brush the mark that a click puts into the draft
 * @property {number[]} chosen the squares so far of a move that takes several
 * @property {number} cursor the square that has the board's place in the tab order
 * @property {number} [hovered]
 * @property {string} notice
 * @property {string} [sourceFault] why a one-file game's last edit cannot be used
 * @property {boolean} serverGone
 */

/** @type {State} */
export const state = { brush: "X", chosen: [], cursor: -1, notice: "", serverGone: false };

let redraw = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  redraw = listener;
}

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  redraw();
}
