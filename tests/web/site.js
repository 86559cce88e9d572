// Serves dist/ from a sub-path, as a plain static host would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/games/katabasis/";
// The type of .wasm is left out on purpose: some hosts do not know it.
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
// Software rendering on a busy machine is slow, and no test here is about speed.
const TIMEOUT_MS = 240_000;

const WELCOMED = '{"version": 1, "progress": {"welcomed": true}}';

export const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname === FOLDER ? "index.html" : pathname.slice(FOLDER.length);
  const body =
    pathname.startsWith(FOLDER) && (await readFile(new URL(name, DIST)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
  });
  response.end(body || "");
}

export async function openSite() {
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });

  // Runs `play` in a browser that holds this `save`. Any error, or any request elsewhere, fails it.
  async function visit({ save = WELCOMED, ...options }, play) {
    const localStorage = save ? [{ name: "katabasis.save", value: save }] : [];
    const context = await browser.newContext({
      viewport: { width: 480, height: 320 },
      storageState: { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (![address, "blob:"].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    try {
      await play(new Visit(await context.newPage(), address));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  return { visit, close: () => browser.close().finally(() => server.close()) };
}

class Visit {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  holdsPointer() {
    return this.page.waitForFunction(() => document.pointerLockElement);
  }

  // Gives the game the pointer, takes it away as Esc would, and resumes from the pause that follows.
  async losePointerAndResume() {
    await this.page.mouse.click(240, 160);
    await this.holdsPointer();
    await this.frames();
    await this.page.evaluate(() => document.exitPointerLock());
    await this.hears("Pause menu. Resume");
    await this.page.keyboard.press("Enter");
  }

  // Waits until the game tells a screen reader this.
  hears(pattern) {
    return this.page.locator("#news", { hasText: pattern }).waitFor({ state: "attached" });
  }

  // Tabs to the control of this name, and presses Enter.
  async choose(name) {
    for (let tabs = 0; tabs < 40; tabs++) {
      // A key takes a frame to arrive, one to move the focus, and one to be announced.
      for (let waits = 0; waits < 3; waits++) await this.frames();
      const news = await this.page.locator("#news").textContent();
      if (news.endsWith(name)) return this.page.keyboard.press("Enter");
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`the menu has no "${name}"`);
  }

  // Lets the game see what has been done so far.
  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  saved() {
    return this.page.evaluate(() => JSON.parse(localStorage["katabasis.save"]));
  }
}
