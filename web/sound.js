// Plays the game's sound, queued far enough ahead to ride out a slow frame.

// Seconds that are kept queued. It grows after each gap, and shrinks slowly back.
const LEAST_LEAD = 0.14;
const MOST_LEAD = 0.5;
// Frames in each buffer.
const FRAMES = 512;
const TOP_UP_MS = 15;

// `render` gives so many frames, left and right by turns. Returns a function that ends the sound.
export function playSound(sampleRate, render) {
  if (!globalThis.AudioContext) return;
  const context = new AudioContext({ sampleRate });
  let lead = LEAST_LEAD;
  // In whole frames, so that buffers join without a click.
  let queuedUntil = 0;

  function queue() {
    const samples = render(FRAMES);
    // An iPhone's silent switch mutes any other type. This one stops the player's own music, so a
    // game that stays muted never asks for it.
    if (navigator.audioSession?.type === "auto" && samples.some(Boolean)) {
      navigator.audioSession.type = "playback";
    }
    const buffer = new AudioBuffer({ length: FRAMES, numberOfChannels: 2, sampleRate });
    for (const channel of [0, 1]) {
      buffer.copyToChannel(
        samples.filter((_, index) => index % 2 === channel),
        channel,
      );
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queuedUntil / sampleRate);
    queuedUntil += FRAMES;
  }

  function topUp() {
    if (context.state !== "running") return;
    const now = Math.ceil(context.currentTime * sampleRate);
    if (queuedUntil < now) {
      if (queuedUntil > 0) lead = Math.min(1.5 * lead, MOST_LEAD);
      queuedUntil = now + FRAMES;
    }
    lead = Math.max(0.999 * lead, LEAST_LEAD);
    while (queuedUntil < now + lead * sampleRate) queue();
  }

  // Sound may only start on a gesture, and a phone call can stop it again.
  const follow = () => (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  for (const type of ["pointerup", "keydown", "visibilitychange"]) {
    addEventListener(type, follow, true);
  }
  const timer = setInterval(topUp, TOP_UP_MS);
  return () => {
    clearInterval(timer);
    context.close();
  };
}
