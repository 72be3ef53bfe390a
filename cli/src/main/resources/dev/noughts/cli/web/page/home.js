/** @import { Card, Gallery } from "./types.js" */
import { button } from "./controls.js";
import { Picture } from "./drawing.js";
import { offerNewGame } from "./new-game.js";
import { h } from "./preact.js";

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
  const { name, address, picture, lessons } = card;
  return h(
    "li",
    { class: "card" },
    h(
      "a",
      { class: "start", href: `#${address}` },
      h("div", { class: "picture" }, picture && h(Picture, { drawing: picture })),
      h("h2", null, name),
      h("p", null, card.description),
    ),
    h(
      "div",
      { class: "row" },
      button("Options", () => offerNewGame(name), { "aria-label": `Options for ${name}` }),
      link("Analyse", `${address}&mode=analyse`, name),
      lessons.length > 0 && link("Learn", lessons[0].address, name),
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
