// What the page does for the game: shortcuts, Back, the pointer and the sound.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "./site.js";

const { visit, close } = await openSite();
after(close);

test("the browser's shortcuts reach the browser and not the game", () =>
  visit({}, async (game) => {
    const { page } = game;
    await game.open("?level=down");
    await page.evaluate(() => {
      addEventListener("keydown", (event) => (window.last = event), true);
      addEventListener("wheel", (event) => (window.last = event), true);
    });
    const swallowed = () => page.evaluate(() => window.last.defaultPrevented);
    for (const keys of ["F5", "F11", "F12", "Control+v", "Control+=", "Alt+ArrowUp", "Control+p"]) {
      await page.keyboard.press(keys);
      assert.equal(await swallowed(), false, keys);
    }
    await page.mouse.move(200, 150);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 1);
    await page.waitForFunction(() => window.last.type === "wheel");
    assert.equal(await swallowed(), false, "zoom");
    await page.keyboard.up("Control");
    await game.frames();
    await game.frames();

    // Had Alt+Up flipped there would be something to undo, and had Ctrl+P paused, no answer.
    await page.keyboard.press("Backspace");
    assert.equal(await swallowed(), true);
    await game.hears("Nothing to undo");
  }));

test("Back pauses, also just after resuming, and from the pause menu it leaves", () =>
  visit({}, async (game) => {
    const { page } = game;
    // A page to go back to. One from the server would ask it for a favicon.
    await page.goto("about:blank#before");
    await game.open("?course=cast-off");
    for (const key of ["e", "Enter"]) {
      await page.keyboard.press(key);
      await page.waitForFunction(() => history.state);
      await game.hears(/^(?!Pause)/);
      await page.evaluate(() => history.back());
      await game.hears("Pause menu");
    }
    assert.equal(new URL(page.url()).search, "?course=cast-off");
    await page.evaluate(() => history.back());
    await page.waitForURL("about:blank#before");
  }));

test("the pointer is taken where only a gesture's own handler may; losing it pauses", () =>
  visit({}, async (game) => {
    const { page } = game;
    await page.addInitScript(() => {
      const request = Element.prototype.requestPointerLock;
      Element.prototype.requestPointerLock = function () {
        const inGesture = ["click", "keydown"].includes(window.event?.type);
        return inGesture ? request.call(this) : Promise.reject(new Error("no gesture"));
      };
    });
    await game.open("?level=down");
    await game.losePointerAndResume();
    await game.hears(/^(?!Pause)/);
    await page.keyboard.press("w");
    await game.holdsPointer();
  }));

test("sound is queued well ahead, past the silent switch, and stops in a hidden tab", () =>
  visit({}, async (game) => {
    const { page } = game;
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      window.sound = { loudest: 0, lead: 0 };
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        sound.context = this.context;
        sound.loudest = Math.max(sound.loudest, ...this.buffer.getChannelData(0));
        sound.lead = Math.max(sound.lead, when - this.context.currentTime);
        start.call(this, when);
      };
    });
    await game.open("?course=cast-off");
    await page.keyboard.press("e");
    await page.waitForFunction(() => sound.loudest > 0.01 && sound.lead > 0.1);
    assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
      await page.waitForFunction(
        (state) => sound.context.state === state,
        hidden ? "suspended" : "running",
      );
    }
  }));

test("a screen reader is never given one menu's name with another's button", () =>
  visit({}, async (game) => {
    const { page } = game;
    await game.open();
    await page.evaluate(() => {
      const news = document.getElementById("news");
      window.heard = [];
      new MutationObserver(() => heard.push(news.textContent)).observe(news, { childList: true });
    });
    await game.choose("Settings");
    await game.hears("Settings menu");
    await page.keyboard.press("Escape");
    await game.hears("Title menu");
    const heard = await page.evaluate(() => window.heard);
    assert.deepEqual(heard.slice(-3), [
      "Title menu. Settings",
      "Settings menu. Play",
      "Title menu. Play",
    ]);
  }));

test("a level's picture is fetched only once its list shows it", () =>
  visit({}, async (game) => {
    const pictures = [];
    game.page.on("request", (request) => {
      if (request.url().endsWith(".jpg")) pictures.push(request.url().slice(game.address.length));
    });
    await game.open();
    await game.hears("Title menu");
    assert.deepEqual(pictures, []);
    const first = game.page.waitForResponse(/cave-down\.jpg$/);
    await game.choose("Caves");
    assert.equal((await first).status(), 200);
    await game.hears("Caves menu");
    assert.ok(pictures.length < 12 && new Set(pictures).size === pictures.length, `${pictures}`);
  }));
