// What the page says: the rules, the result, and what is wanted now.

import assert from "node:assert/strict";
import { addressMatches, choose, press, sees, testsWithServer } from "./harness.js";

const test = testsWithServer("--time", "5s", "--seed", "1");

const SAYINGS = [
  ["game=qubic&--misere=true", "Misère Qubic", "line of 4 through it loses"],
  ["game=connect-four&--line=5", "Connect Five", "line up five wins", "Red"],
  ["game=wild&--misere=true", "like marks loses"],
  ["game=tictactoe&second=easy&position=XXX/OO./...", "You win as X"],
  [
    "game=gomoku&first=best&second=human&moves=a1;a9;b1;b9;c1;c9;d1;d9;e1",
    "The computer wins as Black",
  ],
  ["game=morris&second=human&position=XOX/OXO/...@X", "Slide a man"],
  ["game=ultimate&second=human&moves=5,1,1", "Play in the outlined board", "Board 9"],
  ["game=draughts&second=human&moves=11-15;22-18", "You must capture"],
  ["game=sos&moves=1,1%3DS;1,2%3DO;1,3%3DS", "You move again"],
  [
    "game=othello&--size=4&second=human&position=XO--/----/----/XO--%20X&moves=c1",
    "White had to pass",
  ],
  [
    "game=othello&--size=4&second=human&position=XO--/----/----/XO--%20X&moves=c1;c4",
    "Black 6, White 0",
  ],
];

test("each position is described in a player's words", "", async (page, server) => {
  for (const [address, ...sayings] of SAYINGS) {
    await page.goto(`${server.address}#${address}`);
    for (const saying of sayings) {
      await sees(page, saying);
    }
  }
});

test(
  "a line that loses is red, and named as the cause",
  "game=tictactoe&--misere=true&moves=1,1;2,1;1,2;2,2;1,3",
  async (page) => {
    await sees(page, "You completed a line, which loses.");
    await sees(page, "the first to make a line of 3 loses");
    assert.equal(await page.locator(".losing-line").count(), 3);
    assert.equal(await page.locator(".completed-line").count(), 0);
  },
);

test(
  "a win offers the next level, and the list of games keeps it",
  "game=tictactoe&second=level:7&position=XX./OO./...",
  async (page) => {
    await choose(page, "Row 1, column 3");
    await press(page, "Go up to level 8");
    await addressMatches(page, /first=level:8&second=human/);
    await page.getByRole("link", { name: "Noughts" }).click();
    assert.equal(
      await page.getByLabel("Opponent in Tic-Tac-Toe", { exact: true }).inputValue(),
      "level:8",
    );
    assert.equal(await page.getByLabel("Opponent in Gomoku").inputValue(), "level:3");
  },
);

test(
  "a hint is the move that is taught, and has no algebra before its lesson",
  "game=notakto&--size=3&--boards=3",
  async (page, server) => {
    await press(page, "Hint");
    await sees(page, /Hint: \d,2,2 .* takes the centre/);
    assert.equal(await page.locator(".advice p").count(), 0);
    const hard = `${server.address}#game=notakto&second=human&position=X.X/.../...+XX./..X/...`;
    await page.goto(hard);
    await page.getByLabel("Board 2, row 2, column 3: X").waitFor();
    await press(page, "Hint");
    await sees(page, "for a reason that lesson 5 teaches");
    await page.goto(`${server.address}#game=notakto&lesson=5`);
    await sees(page, "Lesson 5 of");
    await page.goto(hard);
    await sees(page, "Rematch");
    await press(page, "Hint");
    await sees(page, "b * d = bd");
  },
);

test(
  "the gauge and the best line are for the same side",
  "game=othello&mode=analyse&moves=d3",
  async (page) => {
    await sees(page, /Guess: White expects/);
    await sees(page, /guess: +\d+%/);
    const text = await page.locator(".analysis").textContent();
    const [gauge, line] = [...text.matchAll(/(?:expects|guess:)\s+(\d+)%/g)].map((it) =>
      Number(it[1]),
    );
    assert.ok(Math.abs(gauge - line) <= 1, text);
  },
);

test(
  "a click that does nothing says why, until the next move",
  "game=tictactoe&second=human&moves=1,1",
  async (page) => {
    await page.getByLabel("Row 1, column 1").click({ force: true });
    await sees(page, "That place is not open");
    await page.getByLabel(/^Type /).fill("1,1");
    await press(page, "Move");
    await sees(page, /taken/);
    assert.equal(await page.getByLabel(/^Type /).inputValue(), "1,1");
    await choose(page, "Row 2, column 2");
    await addressMatches(page, /2,2$/);
    assert.equal(await page.locator(".problem").count(), 0);
  },
);

test(
  "Undo and Delete do not just make the computer move again",
  "game=tictactoe&first=best&second=human&moves=1,1",
  async (page) => {
    await page.locator("button[aria-disabled]", { hasText: "Undo" }).waitFor();
    await press(page, "Delete");
    await sees(page, "The computer waits");
    await press(page, "Play on");
    await sees(page, "Your move");
  },
);
