import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { openSite } from "./site.js";

const { visit, close } = await openSite();
after(close);

const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

test("a cave is won by keys, and the progress outlasts a reload", () =>
  visit({}, async (game) => {
    const { page } = game;
    await game.open("?level=WALL&tilt=30");
    assert.equal(new URL(page.url()).search, "?level=wall&tilt=30");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.down("w");
    await game.hears(/^wall: 1 flip/);
    await page.keyboard.up("w");

    await game.open();
    await game.hears("Title menu. Continue: kata");
    assert.equal((await game.saved()).progress.bests["level=wall"].score.Cave.flips, 1);
    await page.keyboard.press("Enter");
    await page.waitForURL(/\?level=kata$/);
    assert.match(await page.title(), /^kata/);
  }));

test("a buoy is rounded", () =>
  visit({}, async (game) => {
    await game.open("?course=cast-off");
    await game.page.keyboard.down("e");
    await game.hears(/^Buoy 1 of/);
  }));

test("two fingers win a cave on a phone with a very dense screen", () =>
  visit(
    {
      viewport: { width: 360, height: 780 },
      deviceScaleFactor: 3.5,
      hasTouch: true,
      isMobile: true,
    },
    async (game) => {
      await game.open("?level=wall");
      assert.equal(await game.page.locator("#game").getAttribute("width"), "1080");
      const screen = await game.page.context().newCDPSession(game.page);
      const touch = (type, ...touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      const [stick, forward, flipAhead] = [
        { id: 1, x: 68, y: 712 },
        { id: 1, x: 68, y: 650 },
        { id: 2, x: 275, y: 641 },
      ];
      await touch("touchStart", stick);
      await game.frames();
      await touch("touchMove", forward);
      await touch("touchStart", forward, flipAhead);
      await game.hears(/^wall: 1 flip/);
    },
  ));

test("losing the pointer pauses, and resuming takes it again", () =>
  visit({}, async (game) => {
    const { page } = game;
    const locked = () => page.waitForFunction(() => document.pointerLockElement);
    await game.open("?level=down");
    await page.mouse.click(240, 160);
    await locked();
    await game.frames();
    await page.evaluate(() => document.exitPointerLock());
    await game.hears("Pause menu. Resume");
    await page.keyboard.press("Enter");
    await locked();
  }));

test("a seed makes the same level as it does natively", () =>
  visit({}, async (game) => {
    for (const [made, fingerprint] of Object.entries(
      JSON.parse(await fixture("fingerprints.json")),
    )) {
      await game.open(`?made=${made}`);
      assert.equal(
        await game.page.locator("#game").getAttribute("data-fingerprint"),
        String(fingerprint),
        made,
      );
    }
  }));

test("a bad link gives the menu and a message, in which its text stays text", () =>
  visit({}, async (game) => {
    await game.open("?level=<img src=x onerror=alert(1)>");
    await game.hears('no cave called "<img src=x onerror=alert(1)>"');
    assert.equal(await game.page.locator("#news *").count(), 0);
    await game.page.keyboard.press("Enter");
    await game.hears("Title menu. Play");
  }));

test("a save of the first format opens, and a run recorded natively replays to its time", () =>
  visit({}, async (game) => {
    const { page } = game;
    const save = await fixture("save-1.json");
    await page.addInitScript((save) => (localStorage["katabasis.save"] ??= save), save);
    await game.open("?course=cast-off");
    await page.keyboard.press("Escape");
    await game.hears("Pause menu");
    await game.choose("Watch your best");
    const { ticks } = JSON.parse(save).progress.bests["course=cast-off"].score.Course;
    await game.hears(`cast-off: ${(ticks / 60).toFixed(2)} s, gold`);
  }));

test("a damaged save is kept aside, and the player is told", () =>
  visit({}, async (game) => {
    await game.page.addInitScript(() => (localStorage["katabasis.save"] = '{"version": 1, "sett'));
    await game.open();
    await game.hears(/damaged.*kept aside/);
    assert.deepEqual(await game.page.evaluate(() => Object.values(localStorage)), [
      '{"version": 1, "sett',
    ]);
  }));

test("with storage blocked, the game says so and plays on", () =>
  visit({}, async (game) => {
    await game.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
    await game.open();
    await game.hears("Progress cannot be saved");
    await game.page.keyboard.press("Enter");
    await game.hears("Title menu. Play");
  }));

test("a lost context, and no WebGL2 at all, are each put plainly", () =>
  visit({}, async (game) => {
    const { page } = game;
    const shows = (hasText) => page.locator("#message", { hasText }).waitFor();
    await game.open();
    await page.evaluate(() =>
      document
        .getElementById("game")
        .getContext("webgl2")
        .getExtension("WEBGL_lose_context")
        .loseContext(),
    );
    await shows("took the graphics away");

    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    await shows("needs WebGL2");
  }));
