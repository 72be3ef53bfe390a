import assert from "node:assert/strict";
import { addressMatches, choose, press, sees, testsWithServer } from "./harness.js";

const test = testsWithServer("--time", "100ms", "--seed", "1");

test("a newcomer moves with the second click, and the computer replies", "", async (page) => {
  await page.getByLabel("Opponent in Tic-Tac-Toe", { exact: true }).selectOption("best");
  await page.getByLabel("Play Tic-Tac-Toe", { exact: true }).click();
  await choose(page, "Row 1, column 1");
  await addressMatches(page, /moves=1,1;2,2$/);
  await press(page, "Hint");
  await sees(page, /Hint: .* \(holds the draw\)/);
  await press(page, "Undo");
  await page.getByLabel("Row 2, column 2: empty").waitFor();
  await press(page, "Rematch");
  await press(page, "Keep playing");
  assert.match(page.url(), /moves=1,1;2,2/);
  await press(page, "Rematch");
  await press(page, "Start the rematch");
  await addressMatches(page, /first=best&second=human&moves=\d,\d$/);
});

test("the form sets the options and the seats, and names a bad value", "", async (page) => {
  await press(page, "Options for Gomoku");
  await page.getByLabel(/^size/).fill("99");
  await press(page, "Start");
  await sees(page, "size must be a whole number from 5 to 20");
  await page.getByLabel(/^size/).fill(" 9 ");
  await page.getByLabel(/^exact/).check();
  await page.getByLabel("Player 2").selectOption("human");
  await press(page, "Start");
  await addressMatches(page, /#game=gomoku&--size=9&--exact=true&first=human&second=human$/);
});

test(
  "a click anywhere in a column drops a disc",
  "game=connect-four&second=human",
  async (page) => {
    await choose(page, "Column 3, height 6");
    await page.getByLabel("Column 3, height 1: X").waitFor();
  },
);

test("a plug-in's piece is picked up and put down", "game=draughts&second=human", async (page) => {
  await choose(page, "Square 9:");
  await choose(page, "Square 10:");
  await choose(page, "Square 15:");
  await addressMatches(page, /moves=10-15$/);
  assert.equal(await page.locator(".last-arrow").count(), 1);
});

test("a game with no grid has a button for each move", "game=nim&mode=analyse", async (page) => {
  await page.locator(".board pre").waitFor();
  await page
    .locator(".board")
    .getByRole("button", { name: /wins|loses/ })
    .first()
    .click();
  await addressMatches(page, /moves=/);
});

test("the keyboard alone plays and steps back", "game=tictactoe&second=human", async (page) => {
  await sees(page, "X to move");
  while (!(await page.locator(".square:focus").count())) {
    await page.keyboard.press("Tab");
  }
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await sees(page, "O to move");
  await page.getByLabel(/^Type /).fill(" C3 ");
  await page.keyboard.press("Enter");
  await addressMatches(page, /moves=1,1;3,3$/);
  await page.locator(".square").first().press("Shift+ArrowLeft");
  await addressMatches(page, /at=1$/);
});

test("every game fits a phone, light and dark", "", async (page) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.locator(".card").first().waitFor();
  const games = await page.locator(".card h2").allTextContents();
  assert.ok(games.includes("Hex") && games.includes("Ultimate Tic-Tac-Toe"));
  for (const [i, game] of games.entries()) {
    await page.emulateMedia({ colorScheme: i % 2 ? "dark" : "light" });
    await page.getByRole("link", { name: "Noughts" }).click();
    await page.getByLabel(`Play ${game}`, { exact: true }).click();
    await page.getByRole("heading", { level: 1, name: game, exact: true }).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, game);
    assert.equal(await page.evaluate(() => document.documentElement.scrollTop), 0, game);
  }
});

test("a lesson refutes a wrong move, and goes on after a right one", "", async (page) => {
  await page.getByLabel("Learn Tic-Tac-Toe").click();
  await sees(page, /Lesson 1 of/);
  await press(page, "Hint");
  const hint = await page.getByText(/^Hint: /).textContent();
  const right = hint.match(/\d,\d/)[0];
  await page.locator(`.square.offered:not([aria-label$="${right}"])`).first().click();
  await sees(page, "Best play from there");
  await press(page, "Try again");
  await page.locator(`.square.offered[aria-label$="${right}"]`).click();
  await sees(page, "Right.");
  await page.getByRole("link", { name: "Next" }).click();
  await addressMatches(page, /lesson=1&exercise=2$/);
});

test(
  "a forbidden cell is shown, and a click on it names the rule",
  "game=renju&second=human&moves=f8;a1;g8;c1;h6;e1;h7;g1",
  async (page) => {
    await page.locator('.square[aria-label="Row 8, column h: forbidden"]').click({ force: true });
    await sees(page, "Black may not make two open threes");
  },
);

test(
  "the choice of Swap2 is made by a button",
  "game=gomoku&--opening=swap2&second=human&moves=h8;i9;c3",
  async (page) => {
    await sees(page, "Choose a side");
    await press(page, "Take Black");
    await sees(page, "Player 1 is White, Player 2 is Black");
  },
);

test("moves that share a square are asked about", "game=sos&second=human", async (page) => {
  await choose(page, "Row 1, column 2");
  await sees(page, "Which?");
  await press(page, "S");
  await page.getByLabel("Row 1, column 2: S").waitFor();
});

test(
  "a piece can be covered, or moved",
  "game=gobblers&second=human&moves=1,1%3DX1;3,3%3DO1",
  async (page) => {
    await choose(page, "Row 1, column 1");
    await page.getByRole("button", { name: "X3", exact: true }).waitFor();
    await choose(page, "Row 2, column 2");
    await addressMatches(page, /;1,1-2,2$/);
  },
);
