/** @import { GameView, Note, ReviewView } from "./types.js" */
import { describe } from "./analysis.js";
import { button } from "./controls.js";
import { act, goTo, play } from "./game.js";
import { h } from "./preact.js";

const WIDTH = 400;
const HEIGHT = 120;
const INSET = 14;

/** @param {{view: GameView, review: ReviewView}} props */
export function Review({ view, review }) {
  const { shown } = view.tree;
  const done = Math.max(0, review.course.length - 1);
  if (review.moves === 0) {
    return h("p", null, "There is no move to review yet.");
  }
  const point = review.course.find(({ node }) => node === shown);
  return h(
    "section",
    { class: "review", "aria-label": "Review" },
    h(Graph, { view, review }),
    h("p", null, point ? describe(point.outlook, view, 0) : "This position is not reviewed."),
    done < review.moves && h("p", null, `Reviewed ${done} of ${review.moves} moves…`),
    done === review.moves &&
      review.remarks.every(({ sign }) => !sign) &&
      h("p", null, "No mistake was found."),
    h(
      "ol",
      { class: "mistakes", "aria-label": "Mistakes" },
      review.remarks.map((note) => h(Mistake, { note, isShown: note.before === shown })),
    ),
    h(
      "p",
      { class: "faint" },
      "?? is proved to change the result, ? may have changed it, and ?! is a guess. ",
      "A solid line is proved, and a dashed one is a guess.",
    ),
  );
}

/** @param {{note: Note, isShown: boolean}} props */
function Mistake({ note, isShown }) {
  const { better } = note;
  return h(
    "li",
    null,
    button(
      [h("b", null, `${note.number}. ${note.move} ${note.sign}`), ` ${note.text}`],
      () => goTo(note.before),
      { "aria-current": isShown },
    ),
    isShown && note.reasons.map((reason) => h("p", null, reason)),
    isShown && better && button(`Analyse ${better}`, () => analyse(better), { class: "primary" }),
  );
}

/** @param {string} move */
function analyse(move) {
  play(move);
  act({ action: "mode", mode: "analyse" });
}

/**
 * The list of moves leads to the same positions, so the graph needs no keyboard of its own.
 *
 * @param {{view: GameView, review: ReviewView}} props
 */
function Graph({ view, review }) {
  const { shown } = view.tree;
  const [first, second] = view.sides.map(({ name }) => name);
  const step = (WIDTH - 2 * INSET) / review.moves;
  const points = review.course.map((point, ply) => ({
    ...point,
    ply,
    x: INSET + ply * step,
    y: INSET + (1 - point.outlook.expected) * (HEIGHT - 2 * INSET),
  }));
  const middle = HEIGHT / 2;
  const area = points.map(({ x, y }) => `L${x} ${y}`).join("");
  return h(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `The course of the game. Higher is better for ${first}.`,
    },
    h("path", { class: "area", d: `M${INSET} ${middle}${area}V${middle}Z` }),
    h("path", { class: "axis", d: `M0 ${middle}H${WIDTH}` }),
    h("text", { x: 4, y: 11 }, `${first} wins`),
    h("text", { x: 4, y: HEIGHT - 3 }, `${second} wins`),
    points.slice(1).map(({ x, y, outlook }, i) =>
      h("path", {
        class: outlook.proved && points[i].outlook.proved ? "course" : "course guessed",
        d: `M${points[i].x} ${points[i].y}L${x} ${y}`,
      }),
    ),
    points.map(({ x, y, node, sign, ply, outlook }) => [
      node === shown && h("path", { class: "now", d: `M${x} 0V${HEIGHT}` }),
      sign && h("circle", { class: "mistake", cx: x, cy: y, r: 9 }),
      sign && h("text", { class: "sign", x, y: y + 4 }, sign),
      h(
        "rect",
        {
          x: x - step / 2,
          width: step,
          height: HEIGHT,
          // A mistake is shown in the position before it, beside the better move.
          onClick: () => goTo(sign ? points[ply - 1].node : node),
        },
        h("title", null, `${ply ? `Move ${ply}` : "Start"}. ${describe(outlook, view, 0)}`),
      ),
    ]),
  );
}
