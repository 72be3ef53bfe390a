import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { addressMatches, choose, press, sees, testsWithServer } from "./harness.js";

const test = testsWithServer("--time", "100ms");

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @param {string} text
 */
function openFile(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} button
 */
async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path(), "utf8");
}

const CORNER = "game=tictactoe&mode=analyse&moves=1,1";

test("proved values stand on their squares and in their labels", CORNER, async (page) => {
  await sees(page, "O to move: draw");
  await page.getByLabel("Row 1, column 2: empty. Play 1,2 (loses in 6)").waitFor();
  assert.equal(await page.locator(".board text", { hasText: "L6" }).count(), 7);
  assert.equal((await download(page, "Save board as SVG")).match(/>L6</g).length, 7);
});

test(
  "guesses are called guesses, and their lines can be played",
  "game=othello&mode=analyse",
  async (page) => {
    await sees(page, /Guess: Black expects \d+%/);
    await sees(page, /\?1\s+guess: \d+%, depth/);
    await page.locator(".line").first().getByRole("button").nth(1).click();
    await addressMatches(page, /moves=\w+;\w+$/);
  },
);

test("the arrow keys walk a tree of variations", `${CORNER};2,2;3,3`, async (page) => {
  await sees(page, "O to move");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await choose(page, "Row 2, column 2");
  await addressMatches(page, /at=2$/);
  await page.keyboard.press("ArrowLeft");
  await addressMatches(page, /at=1$/);
  await choose(page, "Row 1, column 2");
  await addressMatches(page, /moves=1,1;2,2\(1,2\);3,3&at=3$/);
  await page.keyboard.press("ArrowUp");
  await addressMatches(page, /at=2$/);
  await page.keyboard.press("ArrowDown");
  await press(page, "Make main line");
  await addressMatches(page, /moves=1,1;1,2\(2,2;3,3\)$/);
  await press(page, "Delete");
  await addressMatches(page, /moves=1,1;2,2;3,3&at=1$/);
});

test("a position is set up by clicks, or pasted in any size", "game=tictactoe", async (page) => {
  await press(page, "Set up");
  await sees(page, "Set up a position");
  await choose(page, "Row 1, column 1");
  await choose(page, "Row 1, column 2");
  await page.locator(".problem").waitFor();
  await press(page, "O");
  await choose(page, "Row 2, column 2");
  await press(page, "Use this position");
  await addressMatches(page, /position=XX\.\/\.O\.\/\.\.\.&.*mode=analyse/);
  await press(page, "Set up");
  await page.getByLabel("Type or paste it").fill("x...\n....\n....\n....\n");
  await press(page, "Use this position");
  await page.getByLabel("Row 4, column 4: empty").waitFor();
});

test("a review marks the mistake and shows the better move", `${CORNER};1,2;2,2`, async (page) => {
  await press(page, "Review");
  await page.locator(".graph .mistake").waitFor();
  await press(page, /^2\. 1,2 \?\? turns a draw into a loss/);
  await page.locator(".board .best-star").waitFor();
  await press(page, "Analyse 2,2");
  await addressMatches(page, /mode=analyse&moves=1,1;1,2\(2,2\);2,2&at=3$/);
});

test("names and comments from a file stay text, and come back out", "", async (page) => {
  const markup = "<img src=x onerror=alert(1)> (a;b&c=100%)";
  await openFile(page, "game.sgf", `(;SZ[9]PB[${markup}];B[ee];W[df]C[${markup} [é\\]])`);
  await addressMatches(page, /mode=review/);
  await page.reload();
  assert.equal(await page.locator(".comment").textContent(), `${markup} [é]`);
  assert.equal(await page.locator(".side span").first().textContent(), markup);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok((await download(page, "Download .sgf")).includes(`;W[df]C[${markup} [é\\]]`));
  const saved = await download(page, "Download .noughts");
  await press(page, "Download .psq");
  await sees(page, "psq has no place for the comments");
  const psq = await download(page, "Download anyway");
  await openFile(page, "game.psq", psq);
  await addressMatches(page, /moves=e5;d4$/);
  await openFile(page, "game.noughts", saved);
  await addressMatches(page, /moves=e5;d4\[%3Cimg/);
});

test("a picked game keeps its variations and result through a reload", "", async (page) => {
  await openFile(page, "two.sgf", "(;PB[Ann];B[aa])(;PB[Bo]DT[2024]RE[W+R];B[hh](;W[ii])(;W[gg]))");
  await page.getByLabel("Find a game").fill("bo");
  await press(page, /^2\. Bo v/);
  await sees(page, "Bo resigns");
  await page.reload();
  const sgf = await download(page, "Download .sgf");
  assert.match(sgf, /PB\[Bo]RE\[W\+R]DT\[2024]\s;B\[hh]\s\(;W\[ii]\)\s\(;W\[gg]\)/);
});

test(
  "a list of moves keeps its moves, pasted or as a file",
  "game=gomoku&mode=analyse",
  async (page) => {
    await press(page, "Set up");
    await page.getByLabel(/^Type or paste/).fill("1. h8 i9 2. j10");
    await press(page, "Use this position");
    await addressMatches(page, /moves=h8;i9;j10$/);
    await openFile(page, "moves.txt", "a1, b2\r\n");
    await addressMatches(page, /moves=a1;b2$/);
  },
);

test("a bad file or move is refused with its cause, and the game stays", CORNER, async (page) => {
  await sees(page, "O to move");
  await openFile(page, "old.noughts", "noughts 1\ngame chess\n");
  await sees(page, /old\.noughts: line 2/);
  await page.getByLabel(/^Type /).fill("1,1");
  await press(page, "Move");
  await page.getByRole("alert").getByText(/taken/).waitFor();
  assert.match(page.url(), /moves=1,1$/);
});
