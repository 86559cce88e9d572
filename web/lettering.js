// Draws a line of text in the browser's own fonts, for scripts that the game's fonts lack.

const WIDEST = 2048;
const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

// Gives how much of each pixel is covered, row by row. Sizes are in pixels.
export function drawText(text, size, height, baseline) {
  const font = `600 ${size}px system-ui, sans-serif`;
  context.font = font;
  const width = Math.min(Math.ceil(context.measureText(text).width) + 1, WIDEST);
  // A change of size also clears the canvas, and its settings.
  Object.assign(context.canvas, { width, height });
  const direction = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u.test(text) ? "rtl" : "ltr";
  Object.assign(context, { font, direction, textAlign: "left" });
  context.fillText(text, 0, baseline, width);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3]);
}
