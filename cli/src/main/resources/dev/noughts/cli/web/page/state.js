// All that the page shows is drawn from this one object.

/** @import { Download, Draft, Gallery, GameView, Summary } from "./types.js" */

/**
 * @typedef {object} NewGame The form for a new game.
 * @property {string} game
 * @property {Record<string, string>} options
 * @property {string} first
 * @property {string} second
 * @property {Summary} [summary] that of the options as they are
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
 * @property {boolean} [asksRematch]
 * @property {Draft} [draft] the position that is being set up
 * @property {{typed: string, from?: string}} [draftText] its text, and the position that it began as
 * @property {number} brush which piece a click puts into the draft
 * @property {{x: number, y: number}} [drag] where the piece on the first chosen square is held
 * @property {number[]} chosen the squares so far of a move that takes several
 * @property {number} cursor the square that has the board's place in the tab order
 * @property {number} [hovered]
 * @property {string} remark why the last click or move did nothing
 * @property {string} notice
 * @property {string} [sourceFault] why a one-file game's last edit cannot be used
 * @property {boolean} serverGone
 */

/** @type {State} */
export const state = {
  brush: 0,
  remark: "",
  chosen: [],
  cursor: -1,
  notice: "",
  serverGone: false,
};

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

const REMARK_MS = 6000;
let remarkTimer = 0;

/**
 * Says for a few seconds why nothing has happened.
 *
 * @param {string} text
 */
export function remark(text) {
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => update({ remark: "" }), REMARK_MS);
  update({ remark: text });
}
