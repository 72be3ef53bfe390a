/** @import { AnalysisView, GameView, Outlook } from "./types.js" */
import { button } from "./controls.js";
import { play } from "./game.js";
import { h } from "./preact.js";

/**
 * @param {Outlook} outlook
 * @param {GameView} view
 * @param {number} side 0 or 1, for whom a guess is given
 */
export function describe({ expected, proved }, { sides }, side) {
  if (!proved) {
    return `Guess: ${sides[side].name} expects ${Math.round(100 * (side ? 1 - expected : expected))}%`;
  }
  return `Proved: ${expected === 0.5 ? "a draw" : `${sides[expected > 0.5 ? 0 : 1].name} wins`}`;
}

/** @param {{view: GameView}} props */
export function Analysis({ view }) {
  const { analysis } = view;
  return h(
    "section",
    { class: "analysis", "aria-label": "Analysis" },
    analysis
      ? [
          h(Gauge, { outlook: analysis.outlook, view }),
          h("p", { class: "faint" }, analysis.heading),
          h("ol", { class: "lines" }, analysis.lines.map(Line)),
          analysis.notes.map((note) => h("p", null, note)),
          h("p", { class: "faint" }, analysis.legend),
        ]
      : h("p", null, "Searching…"),
  );
}

/**
 * It is for the side to move, as the lines under it are.
 *
 * @param {{outlook: Outlook, view: GameView}} props
 */
function Gauge({ outlook, view }) {
  const side = view.sides.findIndex((it) => it.toMove);
  const share = side ? 1 - outlook.expected : outlook.expected;
  return h(
    "div",
    { class: outlook.proved ? "gauge" : "gauge guessed" },
    h("div", null, h("div", { style: { width: `${100 * share}%` } })),
    h("span", null, describe(outlook, view, side)),
  );
}

/**
 * A click on a move plays the line up to it.
 *
 * @param {AnalysisView["lines"][number]} line
 */
function Line({ proved, verdict, moves }) {
  return h(
    "li",
    null,
    h("span", { class: proved ? "tag" : "tag guessed" }, verdict),
    h(
      "span",
      { class: "line" },
      moves.map((move, i) =>
        button(move, () => play(...moves.slice(0, i + 1)), { class: "move", tabindex: i ? -1 : 0 }),
      ),
    ),
  );
}
