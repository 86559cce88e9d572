// Lets the game answer the browser's Back, by keeping one extra entry on top of the history.

const EXTRA = "extra";

let address = location.href;
let wanted = false;
let pressed = false;

export function setAddress(href) {
  address = href;
  history.replaceState(history.state, "", address);
}

export function catchBack(want) {
  const was = pressed;
  [wanted, pressed] = [want, false];
  return was;
}

// Browsers skip an entry that was added without a gesture.
for (const gesture of ["pointerup", "keydown", "keyup"]) {
  addEventListener(
    gesture,
    ({ altKey, metaKey, key }) => {
      // These may be the keys of Back itself.
      if (altKey || metaKey || key === "Alt" || key === "Meta") return;
      if (wanted && history.state !== EXTRA) history.pushState(EXTRA, "", address);
    },
    true,
  );
}

addEventListener("popstate", () => {
  // The other entry may name a level that has since been left.
  setAddress(address);
  if (history.state === EXTRA) return;
  if (wanted) pressed = true;
  else history.back();
});
