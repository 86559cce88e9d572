// Lets the game answer the browser's Back, by keeping one extra entry on top of the history.

const FIRST = "first";
const EXTRA = "extra";

let address = location.href;
let wanted = false;
let pressed = false;

export function setAddress(href) {
  address = href;
  history.replaceState(history.state ?? FIRST, "", address);
}

// Called every frame.
export function catchBack(want) {
  const was = pressed;
  [wanted, pressed] = [want, false];
  // Browsers skip an entry that was added with no gesture.
  if (wanted && !was && history.state !== EXTRA && navigator.userActivation?.isActive !== false) {
    history.pushState(EXTRA, "", address);
  }
  return was;
}

addEventListener("popstate", ({ state }) => {
  // A link that differs only in its fragment has been followed, which loads nothing by itself.
  if (state === null && location.hash.includes("=")) return location.reload();
  // The other entry may name a level that has since been left.
  setAddress(address);
  if (history.state === EXTRA) return;
  if (wanted) pressed = true;
  else history.back();
});
