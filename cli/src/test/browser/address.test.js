import assert from "node:assert/strict";
import { addressMatches, choose, press, sees, serve, testsWithServer } from "./harness.js";

// No search ends by itself within a test.
const test = testsWithServer("--time", "10min");

test("back, forward and reload keep the game", "game=tictactoe&second=human", async (page) => {
  await choose(page, "Row 1, column 1");
  await sees(page, "Player 2 to move");
  await choose(page, "Row 2, column 2");
  await addressMatches(page, /moves=1,1;2,2$/);
  await page.goBack();
  await page.getByLabel("Row 2, column 2: empty").waitFor();
  await page.goForward();
  await page.reload();
  await page.getByLabel("Row 2, column 2: O").waitFor();
});

test(
  "a move shows while the engine thinks, and other tabs go on",
  "game=hex",
  async (page, server) => {
    await choose(page, "Row 3, column c");
    await sees(page, "Player 2 is thinking");
    const other = await page.context().newPage();
    await other.goto(`${server.address}#game=tictactoe`);
    await choose(other, "Row 1, column 1");
    await addressMatches(other, /moves=1,1;2,2$/);
    assert.match(page.url(), /moves=c3$/);
    await press(page, "Move now");
    await addressMatches(page, /moves=c3;\w+$/);
  },
);

test("the page keeps its game while the server is gone", "", async (page) => {
  let own = await serve("tictactoe", "--port", "0");
  try {
    await page.goto(own.address);
    await choose(page, "Row 1, column 1");
    await addressMatches(page, /moves=1,1;2,2$/);
    await own.stop();
    await press(page, "Hint");
    await sees(page, "The server has gone");
    await page.getByLabel("Row 2, column 2: O").waitFor();
    own = await serve("--port", new URL(own.address).port);
    await page.getByText("The server has gone").waitFor({ state: "detached" });
    await choose(page, "Row 1, column 2");
    await addressMatches(page, /moves=1,1;2,2;1,2;1,3$/);
  } finally {
    await own.stop();
  }
});

test("an address that holds no game says why", "game=gomoku&second=engine:sh", async (page) => {
  await sees(page, /cannot be opened. Unknown player 'engine:sh'/);
  await sees(page, "Pick a game");
});
