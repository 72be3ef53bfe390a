/** @import { AnalysisView, GameView, Outlook } from "./types.js" */
import { button } from "./controls.js";
import { play } from "./game.js";
import { h } from "./preact.js";

/** @param {Outlook} outlook */
export function describe({ expected, proved }) {
  if (!proved) {
    return `Guess: Player 1 expects ${Math.round(100 * expected)}%`;
  }
  return `Proved: ${expected === 0.5 ? "a draw" : `Player ${expected > 0.5 ? 1 : 2} wins`}`;
}

/** @param {{view: GameView}} props */
export function Analysis({ view }) {
  const { analysis } = view;
  return h(
    "section",
    { class: "analysis", "aria-label": "Analysis" },
    analysis
      ? [
          h(Gauge, { outlook: analysis.outlook }),
          h("p", { class: "faint" }, analysis.heading),
          h("ol", { class: "lines" }, analysis.lines.map(Line)),
          analysis.notes.map((note) => h("p", null, note)),
          h("p", { class: "faint" }, analysis.legend),
        ]
      : h("p", null, "Searching…"),
  );
}

/** @param {{outlook: Outlook}} props */
function Gauge({ outlook }) {
  return h(
    "div",
    { class: outlook.proved ? "gauge" : "gauge guessed" },
    h("div", null, h("div", { style: { width: `${100 * outlook.expected}%` } })),
    h("span", null, describe(outlook)),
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
