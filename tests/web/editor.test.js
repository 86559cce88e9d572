import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fixture, openSite } from "./site.js";

const { visit, close } = await openSite();
after(close);

const DESK = { viewport: { width: 800, height: 480 }, permissions: ["clipboard-read", "clipboard-write"] };
// On that screen.
const FLOOR = [450, 300];
const SHARE = [560, 27];
const DETAILS = [740, 34];
const NAME = [660, 146];
const [CAVE] = (await fixture("codes-1.txt")).match(/^code=.*/m);

async function click(game, [x, y]) {
  await game.page.mouse.move(x, y);
  await game.frames();
  await game.page.mouse.click(x, y);
  await game.frames();
}

test("a cave is made, outlasts a reload, and is played from its link in a fresh profile", async () => {
  let link;
  await visit(DESK, async (game) => {
    await game.open("?edit");
    await game.hears("There is no crystal");
    await click(game, FLOOR);
    await game.hears("Editor. Par 0");
    await game.page.keyboard.press("Control+z");
    await game.hears("There is no crystal");
    await game.page.keyboard.press("Control+y");
    await game.hears("Editor. Par 0");
    await game.page.waitForFunction(() => localStorage["katabasis.levels"].includes("Crystal"));
    await game.reload();
    await game.hears("Editor. Par 0");
    assert.equal(new URL(game.page.url()).search, "?edit=1");
    await game.page.keyboard.press("Enter");
    await game.hears("Enter goes back");
    await game.page.keyboard.press("Enter");
    await game.hears("Editor. Par 0");
    await click(game, SHARE);
    await game.hears("It holds the whole level");
    link = await game.page.evaluate(() => navigator.clipboard.readText());
  });
  assert.match(link, /\/\?code=[0-9A-Za-z]+$/);
  await visit({}, async (game) => {
    await game.open(new URL(link).search);
    assert.match(await game.page.title(), /^My cave/);
    await game.reload();
    assert.equal(game.page.url(), link);
  });
});

test("a code that a desktop wrote opens from a fragment, with its name in the browser's fonts", () =>
  visit({}, async (game) => {
    await game.page.addInitScript(() => {
      const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
      OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.drawn = text;
        fillText.call(this, text, ...rest);
      };
    });
    await game.open(`#${CAVE}`);
    await game.page.waitForFunction(() => window.drawn === "Σπηλιά 洞窟");
    assert.equal(new URL(game.page.url()).search, `?${CAVE}`);
    await game.open(`?${CAVE.slice(0, -5)}`);
    await game.hears("it is cut short");
  }));

test("a finger names a level in the browser's own box", () =>
  visit({ ...DESK, hasTouch: true }, async (game) => {
    game.page.on("dialog", (dialog) => dialog.accept("Пещера <b>"));
    await game.open("?edit");
    await game.hears("There is no crystal");
    for (const [x, y] of [DETAILS, NAME]) {
      await game.page.touchscreen.tap(x, y);
      for (let waits = 0; waits < 3; waits++) await game.frames();
    }
    await game.page.waitForFunction(() => localStorage["katabasis.levels"].includes("Пещера <b>"));
  }));
