import assert from "node:assert/strict";
import { addressMatches, choose, press, sees, serve, testsWithServer } from "./harness.js";

// No search ends by itself within a test.
const test = testsWithServer("--time", "10min");

test("back, forward and reload keep the game", "game=tictactoe&second=human", async (page) => {
  await choose(page, "Row 1, column 1");
  await sees(page, "O to move");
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
    await sees(page, "The computer is thinking");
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
    await page.goto(own.address.replace("level:3", "best"));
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

test("an address that names no game says why", "game=chess", async (page) => {
  await sees(page, /cannot be opened. Unknown game 'chess'/);
  await sees(page, "Pick a game");
});

test(
  "a bad field is named, and the rest is kept",
  "game=gomoku&--size=99&first=engine:sh&moves=h8;i9;h8",
  async (page) => {
    await sees(page, /size must be.*Unknown player 'engine:sh'.*Move 3, 'h8'/);
    await addressMatches(page, /#game=gomoku&first=human&second=best&moves=h8;i9$/);
  },
);

test(
  "Back moves through a game, and takes nothing out of it",
  "game=tictactoe&mode=analyse",
  async (page) => {
    await choose(page, "Row 1, column 1");
    await addressMatches(page, /moves=1,1$/);
    await choose(page, "Row 2, column 2");
    await addressMatches(page, /moves=1,1;2,2$/);
    await page.goBack();
    await addressMatches(page, /moves=1,1;2,2&at=1$/);
    await choose(page, "Row 3, column 3");
    await addressMatches(page, /moves=1,1;2,2\(3,3\)&at=3$/);
    await page.goBack();
    await page.goBack();
    await addressMatches(page, /moves=1,1;2,2\(3,3\)&at=0$/);
  },
);

test("a draft outlives Back, a reload and the server", "", async (page) => {
  let own = await serve("tictactoe", "--port", "0");
  try {
    await page.goto(own.address);
    await press(page, "Set up");
    await sees(page, "Set up a position");
    await choose(page, "Row 1, column 1");
    await addressMatches(page, /setup=X/);
    await page.reload();
    await page.getByLabel("Row 1, column 1: X").waitFor();
    await page.goBack();
    await press(page, "Set up");
    await page.getByLabel("Row 1, column 1: X").waitFor();
    await own.stop();
    await page.getByLabel(/^Type or paste/).fill("X../.O./...");
    await sees(page, "The server has gone");
    own = await serve("--port", new URL(own.address).port);
    await page.getByText("The server has gone").waitFor({ state: "detached" });
    await press(page, "Use this position");
    await addressMatches(page, /position=X\.\.\/\.O\.\/\.\.\.&/);
  } finally {
    await own.stop();
  }
});
