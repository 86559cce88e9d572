// Keeps the browser's own shortcuts working, and holds the pointer for the game.

const canvas = document.getElementById("game");

// Each flag of a key's event, and how the game's names for its two keys begin.
const MODIFIERS = { ctrlKey: "Control", altKey: "Alt", metaKey: "Super" };
const BROWSER_KEY = /^(F\d+$|Browser)/;

let freeFlags = Object.keys(MODIFIERS);
let wanted = false;
let travel = [0, 0];

// A modifier that the player has bound to an action makes no shortcuts.
export function setFreeModifiers(codes) {
  const isFree = (name) => codes.includes(`${name}Left`) && codes.includes(`${name}Right`);
  freeFlags = Object.keys(MODIFIERS).filter((flag) => isFree(MODIFIERS[flag]));
}

function isBrowsers(event) {
  return BROWSER_KEY.test(event.code) || freeFlags.some((flag) => event[flag]);
}

// The engine cancels every key and every turn of the wheel that reaches the canvas.
for (const type of ["keydown", "keyup", "wheel"]) {
  addEventListener(
    type,
    (event) => {
      if (isBrowsers(event)) event.preventDefault = () => {};
    },
    { capture: true, passive: true },
  );
}

// A Mac sends no keyup for a key that was pressed with Cmd, nor for Cmd itself after a screenshot.
const downWithCmd = new Map();

function releaseLostKeys(event) {
  if (!event.isTrusted) return;
  if (event.metaKey) {
    if (event.type === "keydown") downWithCmd.set(event.code, event.key);
    return;
  }
  for (const [code, key] of downWithCmd) {
    canvas.dispatchEvent(new KeyboardEvent("keyup", { code, key }));
  }
  downWithCmd.clear();
}

for (const type of ["keydown", "keyup", "pointermove"]) {
  addEventListener(type, releaseLostKeys, true);
}

export const holdsPointer = () => document.pointerLockElement === canvas;

// Where it is refused, dragging looks about.
function takePointer() {
  if (wanted && !holdsPointer()) canvas.requestPointerLock?.()?.catch(() => {});
}

export function wantPointer(want) {
  wanted = want;
  if (wanted) takePointer();
  else document.exitPointerLock?.();
}

// Safari grants it only within a gesture's own handler.
canvas.addEventListener("click", (event) => event.pointerType === "touch" || takePointer());
canvas.addEventListener("keydown", (event) => {
  if (event.code !== "Escape" && !isBrowsers(event)) takePointer();
});
// It may be granted after the game has stopped wanting it.
document.addEventListener("pointerlockchange", () => wanted || wantPointer(false));

canvas.addEventListener("pointermove", ({ movementX, movementY }) => {
  if (holdsPointer()) travel = [travel[0] + movementX, travel[1] + movementY];
});

export function takeMouseTravel() {
  const taken = travel;
  travel = [0, 0];
  return taken;
}
