// Downloads and starts the game, and does for it what only the page can.

import { catchBack, setAddress } from "./history.js";
import { holdsPointer, setFreeModifiers, takeMouseTravel, wantPointer } from "./input.js";
import { drawText } from "./lettering.js";
import { playSound } from "./sound.js";

const [canvas, cover, download, message, reload, news] = [
  "game",
  "cover",
  "download",
  "message",
  "reload",
  "news",
].map((id) => document.getElementById(id));

const GESTURES = ["pointerup", "keydown"];
const RETRY_MS = 3000;
const LONGEST_QUERY = 2000;
const title = document.title;
let failed = false;
let awaitsFullscreen = false;
let askedToKeepStorage = false;
let endSound;
const pictures = new Map();

// The first failure is the cause; later ones follow from it.
function fail(text) {
  if (failed) return;
  failed = true;
  message.textContent = text;
  cover.hidden = reload.hidden = false;
  download.hidden = true;
  wantPointer(false);
  endSound?.();
}

// A host may refuse a long query, but is never sent the fragment.
function addressOf(query) {
  const parts = query.length > LONGEST_QUERY ? { search: "", hash: query } : { search: query, hash: "" };
  return Object.assign(new URL(location), parts).href;
}

// It is refused without a gesture, so it is asked for again at each one.
function fillScreen() {
  if (!awaitsFullscreen) return;
  document.documentElement.requestFullscreen?.().then(
    () => (awaitsFullscreen = false),
    () => {},
  );
}

// Called by the game.
globalThis.page = {
  fail,
  ready() {
    if (failed) return;
    cover.hidden = true;
    canvas.focus();
  },
  announce(text) {
    news.textContent = text;
  },
  startsWithTouch: () => matchMedia("(pointer: coarse)").matches,
  holdsPointer,
  wantPointer,
  takeMouseTravel,
  setFreeModifiers,
  catchBack,
  playSound(sampleRate, render) {
    endSound = playSound(sampleRate, render);
  },
  // Firefox puts the question to the player, so it is asked once.
  askToKeepStorage() {
    if (!askedToKeepStorage) navigator.storage?.persist?.().catch(() => {});
    askedToKeepStorage = true;
  },
  canFillScreen: () => Boolean(document.fullscreenEnabled),
  isFullscreen: () => Boolean(document.fullscreenElement),
  setFullscreen(fill) {
    awaitsFullscreen = fill && !document.fullscreenElement;
    if (!fill && document.fullscreenElement) document.exitFullscreen();
    fillScreen();
  },
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("Copy this:", text);
    }
  },
  download(download, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
  },
  askForText: (name, text) => prompt(name, text) ?? undefined,
  drawText,
  query: () => [location.search, location.hash].map((part) => part.slice(1)).join("&"),
  addressOf,
  fetchPicture(file) {
    if (!pictures.has(file)) {
      pictures.set(file, undefined);
      fetch(`pictures/${file}`)
        .then((response) => (response.ok ? response.arrayBuffer() : []))
        .then(
          (bytes) => pictures.set(file, new Uint8Array(bytes)),
          // The network may come back.
          () => setTimeout(() => pictures.delete(file), RETRY_MS),
        );
    }
    return pictures.get(file);
  },
  follow(query, name, fingerprint) {
    canvas.dataset.fingerprint = fingerprint;
    setAddress(addressOf(query));
    document.title = name ? `${name} · ${title}` : title;
  },
};

for (const gesture of GESTURES) addEventListener(gesture, fillScreen, true);
reload.addEventListener("click", () => location.reload());
canvas.addEventListener("webglcontextlost", () =>
  fail("The browser took the graphics away from the game. Reload to carry on."),
);

// The canvas must fit in a texture, and past three pixels a point the HUD gets no sharper. The
// engine sizes it by this ratio only where it cannot ask for the exact pixels.
function capPixelRatio(largestTexture) {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio").get;
  const get = () =>
    Math.min(real.call(window), 3, largestTexture / Math.max(innerWidth, innerHeight));
  Object.defineProperty(window, "devicePixelRatio", { get });
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

async function fetchGame() {
  const response = await fetch("katabasis_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      download.value += chunk.length;
      message.textContent =
        download.position < 1 ? `Loading… ${Math.floor(100 * download.position)}%` : "Starting…";
      stream.enqueue(chunk);
    },
  });
  // The type is set here because not every host knows it.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

const probe = document.createElement("canvas").getContext("webgl2");
if (probe) {
  capPixelRatio(probe.getParameter(probe.MAX_TEXTURE_SIZE));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  try {
    const [{ default: start }, game] = await Promise.all([import("./katabasis.js"), fetchGame()]);
    await start({ module_or_path: game });
  } catch (error) {
    fail(`The game could not be loaded: ${error.message}.`);
  }
} else {
  fail("This game needs WebGL2, which this browser lacks or has turned off.");
}
