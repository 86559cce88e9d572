import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fixture, openSite } from "./site.js";

const { visit, close } = await openSite();
after(close);

const FORMAT_1 = await fixture("save-1.json");

test("a newcomer wins a cave by keys, and both the run and the win outlast a reload", () =>
  visit({ save: null }, async (game) => {
    const { page } = game;
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.kept = true)));
    await game.open("?level=WALL&tilt=30&from=chat");
    assert.equal(new URL(page.url()).search, "?level=wall&tilt=30");
    await game.hears("Welcome menu");
    await game.choose("Skip");
    await game.hears("The crystal has grown high");
    await page.keyboard.press("ArrowUp");
    await page.waitForFunction(() => localStorage["katabasis.unfinished"]);
    await game.reload();
    await game.hears("Carrying on");
    await page.keyboard.down("w");
    await game.hears(/^wall: 1 flip/);
    await page.keyboard.up("w");
    assert.ok(await page.evaluate(() => window.kept), "the browser is asked to keep its storage");

    await game.reload();
    await game.open();
    await game.hears("Title menu. Continue: kata");
    assert.equal((await game.saved()).progress.bests["level=wall"].score.Cave.flips, 1);
    await page.keyboard.press("Enter");
    await page.waitForURL(/\?level=kata$/);
    assert.match(await page.title(), /^kata/);
  }));

test("a pearl opens its gate, and a veil parts to the crystal", () =>
  visit({}, async (game) => {
    await game.open("?level=oyster");
    await game.hears("A pearl lies in its glass");
    await game.page.keyboard.press("ArrowUp");
    await game.hears("The sun gate opens");
    await game.open("?level=gossamer");
    await game.hears("Frost has woven");
    await game.page.keyboard.press("ArrowUp");
    await game.hears(/^gossamer: 1 flip/);
  }));

test("a flip is made among 24-cells and in foam, whose shaders WebGL2 accepts", () =>
  visit({}, async (game) => {
    for (const [level, line] of [
      ["eave", "The crystal hangs under"],
      ["tent", "Four walls lean in"],
      ["prism", "Gold, blue and violet"],
      ["thaw", "The ice bears"],
    ]) {
      await game.open(`?level=${level}`);
      await game.hears(line);
      await game.page.keyboard.press("ArrowUp");
      await game.page.waitForFunction(
        (level) => localStorage["katabasis.unfinished"]?.includes(`level=${level}`),
        level,
      );
    }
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
      await touch("touchEnd", flipAhead);
      await game.hears(/^wall: 1 flip/);
    },
  ));

test("losing the pointer pauses, and resuming takes it again", () =>
  visit({}, async (game) => {
    await game.open("?level=down");
    await game.losePointerAndResume();
    await game.holdsPointer();
  }));

test("the map frees the pointer, and once it is closed a click flips onto the wall in view", () =>
  visit({}, async (game) => {
    const { page } = game;
    await game.open("?level=wall");
    await game.hears("The crystal has grown high");
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => (window.hasMenu = !event.defaultPrevented)),
    );
    await page.keyboard.press("x");
    await game.holdsPointer();
    await page.keyboard.press("t");
    await game.hears("Other slices are faint");
    await page.waitForFunction(() => !document.pointerLockElement);
    await page.mouse.click(240, 160, { button: "right" });
    assert.equal(await page.evaluate(() => window.hasMenu), false);

    await page.keyboard.press("t");
    await game.frames();
    await page.keyboard.press("x");
    await game.holdsPointer();
    await game.frames();
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.down("w");
    await game.hears(/^wall: 1 flip/);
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
  visit({ save: FORMAT_1 }, async (game) => {
    const { page } = game;
    await game.open("?course=cast-off");
    await page.keyboard.press("Escape");
    await game.hears("Pause menu");
    await game.choose("Watch your best");
    const { ticks } = JSON.parse(FORMAT_1).progress.bests["course=cast-off"].score.Course;
    await game.hears(`cast-off: ${(ticks / 60).toFixed(2)} s, gold`);
  }));

test("a cut save is kept aside, its good copy is used, and a player who came by link is told", () =>
  visit({ save: FORMAT_1 }, async (game) => {
    const cut = '{"version": 1, "sett';
    await game.open();
    await game.page.evaluate((cut) => (localStorage["katabasis.save"] = cut), cut);
    await game.open("?level=down");
    await game.hears(/damaged.*kept aside.*good copy/);
    assert.ok((await game.page.evaluate(() => Object.values(localStorage))).includes(cut));
    assert.equal(Object.keys((await game.saved()).progress.bests).length, 3);
  }));

test("progress is exported as a download, and imported into another browser", async () => {
  let exported;
  const openSaveTab = async (game) => {
    await game.open();
    for (const name of ["Settings", "Save"]) await game.choose(name);
  };
  await visit({ save: FORMAT_1 }, async (game) => {
    await openSaveTab(game);
    const download = game.page.waitForEvent("download");
    await game.choose("Export progress");
    exported = Buffer.concat(await (await (await download).createReadStream()).toArray());
  });
  await visit({}, async (game) => {
    await openSaveTab(game);
    const chooser = game.page.waitForEvent("filechooser");
    await game.choose("Import progress");
    await (await chooser).setFiles({ name: "a.json", mimeType: "text/plain", buffer: exported });
    await game.hears("New or better bests: 3");
  });
});

test("the daily's address stays the daily's, and a dated link keeps its day", () =>
  visit({}, async (game) => {
    const dated = `?made=course.medium.${new Date().toISOString().slice(0, 10).replaceAll("-", "")}`;
    for (const query of ["?daily=course", dated]) {
      await game.open(query);
      assert.equal(new URL(game.page.url()).search, query);
    }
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
