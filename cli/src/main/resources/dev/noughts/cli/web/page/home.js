/** @import { Card, Gallery } from "./types.js" */
import { button, seatMenu } from "./controls.js";
import { Picture } from "./drawing.js";
import { offerNewGame } from "./new-game.js";
import { h } from "./preact.js";
import { keepOpponent, opponentFor } from "./progress.js";
import { update } from "./state.js";

/** @param {{gallery: Gallery}} props */
export function Home({ gallery }) {
  return h(
    "main",
    { class: "home" },
    h("h1", null, "Pick a game"),
    h(
      "ul",
      null,
      gallery.games.map((card) => h(GameCard, { card })),
    ),
  );
}

/** @param {{card: Card}} props */
function GameCard({ card }) {
  const { name, summary, address, picture, lessons } = card;
  const opponent = opponentFor(name);
  const game = `${address}&second=${opponent}`;

  /** @param {string} seat */
  function pick(seat) {
    keepOpponent(name, seat);
    update({});
  }

  return h(
    "li",
    { class: "card" },
    h(
      "a",
      { class: "start", href: `#${game}`, tabindex: -1 },
      h("div", { class: "picture" }, picture && h(Picture, { drawing: picture })),
      h("h2", null, summary.title),
      h("p", null, summary.rules),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button primary", href: `#${game}`, "aria-label": `Play ${summary.title}` },
        "Play",
      ),
      seatMenu(`Opponent in ${summary.title}`, opponent, pick),
    ),
    h(
      "div",
      { class: "row" },
      button("Options", () => offerNewGame(name), { "aria-label": `Options for ${summary.title}` }),
      link("Analyse", `${address}&mode=analyse`, summary.title),
      lessons.length > 0 && link("Learn", lessons[0].address, summary.title),
    ),
  );
}

/**
 * @param {string} verb
 * @param {string} address
 * @param {string} game
 */
function link(verb, address, game) {
  return h("a", { class: "button", href: `#${address}`, "aria-label": `${verb} ${game}` }, verb);
}
