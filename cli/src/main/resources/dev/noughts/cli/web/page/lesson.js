/** @import { GameView, LessonView } from "./types.js" */
import { button } from "./controls.js";
import { act, goTo } from "./game.js";
import { Advice } from "./panel.js";
import { h } from "./preact.js";
import { opponentFor } from "./progress.js";

/** @param {{view: GameView, lesson: LessonView}} props */
export function LessonPanel({ view, lesson }) {
  return h(
    "aside",
    { class: "panel lesson" },
    h("h2", null, lesson.heading),
    h(Exercise, { view, lesson }),
    lesson.idea.map(({ text, preformatted }) =>
      preformatted ? h("pre", { tabindex: 0 }, text) : h("p", null, text),
    ),
    h(
      "nav",
      { "aria-label": "Lessons" },
      h(
        "ol",
        null,
        lesson.lessons.map(({ title, address }, i) =>
          h(
            "li",
            null,
            h("a", { href: `#${address}`, "aria-current": i + 1 === lesson.number }, title),
          ),
        ),
      ),
    ),
  );
}

/** @param {{view: GameView, lesson: LessonView}} props */
function Exercise({ view, lesson }) {
  const { verdict, refutation, solved, next } = lesson;
  const refuted = refutation.length > 0;
  const onward = next ? (solved ? "Next" : "Skip") : "That was the last: play a game";
  return h(
    "section",
    { class: "exercise", "aria-label": "Exercise" },
    lesson.task && h("p", null, h("b", null, `${lesson.exercise}. `), lesson.task),
    h(
      "div",
      { role: "status" },
      verdict && h("p", { class: verdict.right ? "verdict right" : "verdict" }, verdict.text),
      refuted &&
        h(
          "ol",
          { class: "refutation" },
          refutation.map((step) =>
            h("li", null, `${step.byLearner ? "You" : "They"}: ${step.text}`),
          ),
        ),
      lesson.ending && h("p", null, lesson.ending),
    ),
    h(Advice, { view }),
    h(
      "div",
      { class: "row" },
      refuted
        ? button("Try again", () => goTo(view.tree.shown), { class: "primary" })
        : button("Hint", view.awaitsMove && (() => act({ action: "hint" }))),
      button("Start again", view.tree.shown > 0 && (() => goTo(0))),
      (next || solved) &&
        h(
          "a",
          {
            class: solved ? "button primary" : "button",
            href: `#${next ?? `game=${view.game}&second=${opponentFor(view.game)}`}`,
          },
          onward,
        ),
    ),
  );
}
