// The tree of moves, and the steps through it.

/** @import { TreeView } from "./types.js" */
import { button } from "./controls.js";
import { act, goTo } from "./game.js";
import { h } from "./preact.js";
import { state } from "./state.js";

/** @typedef {(tree: TreeView) => number | undefined} Step returns the node that it leads to */

/** @type {Step} */
const start = ({ shown }) => (shown > 0 ? 0 : undefined);

/** @type {Step} */
const back = ({ nodes, shown }) =>
  shown > 0 ? nodes.findIndex(({ children }) => children.includes(shown)) : undefined;

/** @type {Step} */
const forward = ({ nodes, shown }) => nodes[shown].children[0];

/** @type {Step} */
function end(tree) {
  let node = forward(tree);
  while (node !== undefined && tree.nodes[node].children.length > 0) {
    node = tree.nodes[node].children[0];
  }
  return node;
}

/**
 * @param {number} offset
 * @returns {Step} to another move that was tried in place of the last one
 */
function variation(offset) {
  return (tree) => {
    const parent = back(tree);
    const siblings = parent === undefined ? [] : tree.nodes[parent].children;
    return siblings[siblings.indexOf(tree.shown) + offset];
  };
}

const KEYS = new Map([
  ["Home", start],
  ["ArrowLeft", back],
  ["ArrowRight", forward],
  ["End", end],
  ["ArrowUp", variation(-1)],
  ["ArrowDown", variation(1)],
]);

/** @param {Step} step */
function take(step) {
  act(({ tree }) => {
    const node = step(tree);
    return node === undefined ? undefined : { action: "go", node };
  });
}

/** @param {KeyboardEvent} event */
export function stepByKey(event) {
  const step = KEYS.get(event.key);
  const { view } = state;
  const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey;
  if (
    step &&
    view &&
    !view.lesson &&
    !state.draft &&
    !document.querySelector("dialog") &&
    !isTyping &&
    !isForBrowser
  ) {
    // Where there is no variation to go to, Up and Down still scroll.
    if (step(view.tree) !== undefined) {
      event.preventDefault();
    }
    take(step);
  }
}

/** @type {[string, string, Step][]} */
const BUTTONS = [
  ["«", "To the start", start],
  ["‹", "Back", back],
  ["›", "Forward", forward],
  ["»", "To the end", end],
];

/** @param {{tree: TreeView}} props */
export function Steps({ tree }) {
  return h(
    "div",
    { class: "even steps", role: "group", "aria-label": "Steps" },
    BUTTONS.map(([sign, label, step]) =>
      button(sign, step(tree) !== undefined && (() => take(step)), {
        "aria-label": label,
        title: label,
        "data-repeats": true,
      }),
    ),
  );
}

/** @param {{tree: TreeView}} props */
export function Moves({ tree }) {
  const { nodes, shown } = tree;
  let depth = 0;
  const list = nodes.slice(1).map((node, i) => {
    depth += node.opens ? 1 : 0;
    const isShown = i + 1 === shown;
    const item = [
      node.opens && "(",
      button([h("small", null, `${node.ply}.`), ` ${node.move}${node.sign}`], () => goTo(i + 1), {
        class: `move${depth > 0 ? " variation" : ""}${node.sign ? " marked" : ""}`,
        "aria-current": isShown,
        tabindex: isShown ? 0 : -1,
        ref: isShown ? scrollTo : undefined,
      }),
      ")".repeat(node.closes),
      " ",
    ];
    depth -= node.closes;
    return item;
  });

  return h(
    "section",
    { "aria-label": "Moves" },
    h(
      "div",
      { class: "moves" },
      list.length > 0 ? list : h("span", { class: "faint" }, "No moves yet"),
    ),
    h(
      "div",
      { class: "even" },
      button("Make main line", tree.inVariation && (() => act({ action: "promote" }))),
      button("Delete", shown > 0 && (() => act({ action: "delete" })), {
        title: "Delete this move and all that follows it",
      }),
    ),
    nodes[shown].comment && h("p", { class: "comment" }, nodes[shown].comment),
  );
}

/**
 * Scrolls the list alone, since on a phone scrollIntoView would push the board out of sight.
 *
 * @param {HTMLElement | null} move
 */
function scrollTo(move) {
  const list = move?.parentElement;
  if (move && list) {
    list.scrollTop = move.offsetTop - list.clientHeight / 2;
  }
}
