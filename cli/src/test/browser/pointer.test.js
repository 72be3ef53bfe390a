// Moves that are made by the pointer, and moves that it must not make.

import assert from "node:assert/strict";
import { addressMatches, choose, press, sees, testsWithServer } from "./harness.js";

const test = testsWithServer("--time", "100ms");

/**
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").Locator} target
 */
async function slowDoubleClick(page, target) {
  await target.click();
  await page.waitForTimeout(400);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.waitForTimeout(400);
}

test(
  "a double click drops one disc, and starts one rematch",
  "game=connect-four&second=human&first-name=Ann",
  async (page) => {
    await slowDoubleClick(page, page.getByLabel("Column 4, height 6"));
    assert.match(page.url(), /moves=4$/);
    await page.goto(`${page.url()};1;4;1;4;1;4`);
    await sees(page, "Ann wins");
    await slowDoubleClick(page, page.getByRole("button", { name: "Rematch" }));
    assert.match(page.url(), /second-name=Ann$/);
  },
);

test("a double click on a card plays no move", "", async (page) => {
  await slowDoubleClick(page, page.locator(".card", { hasText: "Gomoku" }).locator(".picture"));
  await sees(page, "No moves yet");
});

test(
  "the steps stay where they are",
  "game=tictactoe&mode=analyse&moves=1,1[a%20comment];1,2(2,2);2,2;3,3;3,1;2,1;1,3",
  async (page) => {
    await sees(page, "X wins");
    const back = page.getByRole("button", { name: "Back" });
    const place = await back.boundingBox();
    for (const at of [7, 6, 5, 4, 2, 1, 0]) {
      await back.click();
      await addressMatches(page, new RegExp(`at=${at}$`));
      assert.deepEqual(await back.boundingBox(), place);
    }
  },
);

test("a piece is dragged, and Esc puts one back", "game=draughts&second=human", async (page) => {
  await choose(page, "Square 9:");
  await page.locator(".picked-up").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".picked-up").waitFor({ state: "detached" });
  await page.getByLabel("Square 11:").dragTo(page.getByLabel("Square 15:"), { force: true });
  await addressMatches(page, /moves=11-15$/);
});

test(
  "a click on the end of a multiple jump plays it",
  "game=draughts&second=human&position=B:W14,23,32:B9",
  async (page) => {
    await choose(page, "Square 9:");
    await choose(page, "Square 27:");
    await addressMatches(page, /moves=9x18x27$/);
  },
);

test("rows take the place of the size, and an opening is chosen from a list", "", async (page) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await press(page, "Options for Notakto");
  const start = await page.getByRole("button", { name: "Start" }).boundingBox();
  assert.ok(start.y + start.height < 560);
  await page.getByLabel(/^rows/).fill("4");
  await page.getByLabel(/^opening/).selectOption("pie");
  await sees(page, "may swap sides");
  await press(page, "Start");
  await addressMatches(page, /--rows=4&--cols=3&--opening=pie/);
});

test("in the editor discs fall, and Clear empties the board", "game=connect-four", async (page) => {
  await press(page, "Set up");
  await sees(page, "Set up a position");
  await choose(page, "Column 2, height 6");
  await page.getByLabel("Column 2, height 1: X").waitFor();
  await press(page, "Clear");
  await page.getByLabel("Column 2, height 1: empty").waitFor();
});

test(
  "the editor sets the side to move, and the next board",
  "game=othello",
  async (page, server) => {
    await press(page, "Set up");
    await page.getByLabel("To move").selectOption({ label: "White" });
    await sees(page, "White to move");
    await page.goto(`${server.address}#game=ultimate`);
    await sees(page, "Ultimate");
    await press(page, "Set up");
    await sees(page, "Set up a position");
    await choose(page, "Board 5, row 1, column 3");
    await page.getByLabel("Next board").selectOption({ label: "Board 3" });
    await press(page, "Use this position");
    await sees(page, "Play in the outlined board");
  },
);
