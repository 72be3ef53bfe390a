// Starts the built jar and a browser for the tests of one file. Run `mvn package` first.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/** The tests' own games and the example games stand in for plug-ins. */
const CLASS_PATH = [
  "target/noughts.jar",
  "target/test-classes",
  "../examples/board-games/src/main/resources",
].join(delimiter);

/** @param {string[]} args those of `noughts serve` */
export async function serve(...args) {
  const command = ["-cp", CLASS_PATH, "dev.noughts.cli.Main", "serve", "--no-open", ...args];
  const java = spawn("java", command, { stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(java, "exit");
  const [address] = await Promise.race([
    once(createInterface(java.stdout), "line"),
    exit.then(() => assert.fail("The server did not start")),
  ]);
  return { address, pid: java.pid, stop: () => (java.kill(), exit) };
}

export function launchBrowser() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
}

/**
 * Returns a way to declare tests, each of which gets a page at an address of one shared server.
 *
 * @param {string[]} args those of `noughts serve`
 */
export function testsWithServer(...args) {
  let server, browser;
  before(async () => {
    [server, browser] = await Promise.all([serve("--port", "0", ...args), launchBrowser()]);
  });
  after(() => Promise.all([server?.stop(), browser?.close()]));

  /**
   * @param {string} name
   * @param {string} address
   * @param {(page: Page, server: Awaited<ReturnType<typeof serve>>) => Promise<void>} body
   */
  return (name, address, body) =>
    test(name, { timeout: 120_000 }, async () => {
      const context = await browser.newContext();
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().message));
      context.on("console", (it) => /Security Policy/.test(it.text()) && faults.push(it.text()));
      try {
        const page = await context.newPage();
        await page.goto(`${server.address}#${address}`);
        await body(page, server);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    });
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

/**
 * @param {Page} page
 * @param {string | RegExp} name a button's whole name, or a pattern in it
 */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).first().click();
}

/**
 * Clicks the square whose description starts so, once it offers a move.
 *
 * @param {Page} page
 * @param {string} place
 */
export function choose(page, place) {
  return page.locator(`.square.offered[aria-label^="${place}"]`).click();
}

/**
 * @param {Page} page
 * @param {RegExp} pattern
 */
export function addressMatches(page, pattern) {
  return page.waitForURL(pattern, { waitUntil: "commit" });
}
