// The browser's history. Each entry remembers a place in a game, so that Back moves through the game
// as it now is, and takes no move out of it.

/** @import { GameView, TreeView } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} game tells the entries of one game from those of another
 * @property {string[]} line the moves up to the position that it showed
 */

/** The field of the address that holds a position while it is being set up. */
const DRAFT = /&setup=([^&]*)/;

/** @type {Map<string, string>} the newest address of each game */
const addresses = new Map();

/** @returns {Entry | null} */
function entry() {
  return history.state;
}

/** Returns what the present entry asks for. */
export function wanted() {
  const hash = location.hash.slice(1);
  const here = entry();
  const newest = here && addresses.get(here.game);
  const draft = hash.match(DRAFT)?.[0];
  return {
    address: newest ?? hash.replace(DRAFT, ""),
    line: newest ? here.line : undefined,
    draft: draft && (new URLSearchParams(draft).get("setup") ?? ""),
  };
}

/**
 * Writes what is shown into the address.
 *
 * @param {GameView} view
 * @param {"same" | "step" | "game"} change whether Back should return to what was shown before, as an
 *   earlier position or as another game
 */
export function remember(view, change) {
  const game = (change !== "game" && entry()?.game) || crypto.randomUUID();
  const draft = change === "same" ? (location.hash.match(DRAFT)?.[0] ?? "") : "";
  const hash = `#${view.address}${draft}`;
  addresses.set(game, view.address);
  if (change !== "same" || hash !== location.hash || !entry()) {
    history[change === "same" ? "replaceState" : "pushState"](
      { game, line: lineTo(view.tree) },
      "",
      hash,
    );
  }
}

/** @param {string} text */
export function rememberDraft(text) {
  const hash = `${location.hash.replace(DRAFT, "")}&setup=${encodeURIComponent(text)}`;
  history[DRAFT.test(location.hash) ? "replaceState" : "pushState"](entry(), "", hash);
}

export function forgetDraft() {
  history.replaceState(entry(), "", location.hash.replace(DRAFT, ""));
}

/** @param {TreeView} tree */
function lineTo({ nodes, shown }) {
  const line = [];
  // A node's parent comes before it.
  for (let node = shown, earlier = shown - 1; earlier >= 0; earlier--) {
    if (nodes[earlier].children.includes(node)) {
      line.push(nodes[node].move);
      node = earlier;
    }
  }
  return line.reverse();
}
