// @ts-check
// Plays the sound of a game that has the feature `audio`. The game mixes its own samples. A timer here takes them in
// blocks, and has Web Audio play those back to back. The other side is src/output/web.rs in the crate lutin-audio.

/** The frames in a block, about 11 ms. A frame is a left and a right sample. */
const BLOCK_FRAMES = 512;
const TIMER_MILLIS = 10;
/** How far ahead of the speakers blocks are queued at first. More outlasts a slower frame, but delays every effect. */
const FIRST_LEAD_SECONDS = 0.06;
const LONGEST_LEAD_SECONDS = 0.3;
/** The factor on the lead each time that the queue runs dry. */
const LEAD_GROWTH = 1.5;
/** How long the mix waits for a context that was asked to start, so that a first click's own effect is heard. */
const START_MILLIS = 300;
/** The events inside which a browser lets sound start. */
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/**
 * @typedef {object} Mixer What a game with sound exports.
 * @property {WebAssembly.Memory} memory
 * @property {(frames: number, rate: number) => number} lutin_sound_mix Returns the address of the next samples.
 * @property {(millis: number) => void} lutin_sound_skip Lets time pass unheard.
 */

/**
 * The imports of the module "lutin_sound". Nothing happens until the game calls one, which a game without sound never
 * does.
 * @param {{ exports(): WebAssembly.Exports }} game
 * @returns {WebAssembly.ModuleImports}
 */
export function soundImports(game) {
  const speakers = new Speakers(() => /** @type {Mixer} */ (/** @type {unknown} */ (game.exports())));
  return {
    await_gesture: () => speakers.awaitGesture(),
    start_timer: () => Number(speakers.startTimer()),
  };
}

function hasWebAudio() {
  return typeof AudioContext === "function";
}

function isGameOver() {
  const state = document.body.dataset.state;
  return state === "failed" || state === "ended";
}

/** Decides when the game is heard. */
class Speakers {
  /** @type {BlockQueue | undefined} Made at the first gesture. */
  queue;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  timer;
  /** Whether the browser refused to make a context. */
  wasRefused = false;
  isListening = false;
  /** Aborted to remove every listener. */
  listeners = new AbortController();
  /** When the context was last asked to start, in milliseconds of `performance.now()`. */
  askedToStartAt = -Infinity;
  /** When the timer last fired, on the same clock. */
  lastTickAt = 0;

  /** @param {() => Mixer} mixer */
  constructor(mixer) {
    this.mixer = mixer;
  }

  awaitGesture() {
    if (this.isListening) return;
    this.isListening = true;
    // These stay after the first gesture, as a phone call or a new device can suspend the context again.
    const options = { capture: true, passive: true, signal: this.listeners.signal };
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.onGesture(), options);
    document.addEventListener("visibilitychange", () => this.followVisibility(), options);
  }

  /** Returns whether the browser can play sound. */
  startTimer() {
    this.lastTickAt = performance.now();
    this.timer ??= setInterval(() => this.onTick(), TIMER_MILLIS);
    return hasWebAudio();
  }

  onGesture() {
    if (isGameOver() || !hasWebAudio() || this.wasRefused) return;
    try {
      this.queue ??= new BlockQueue(new AudioContext());
    } catch (error) {
      this.wasRefused = true;
      console.warn(`warning: no sound device, so the game is silent: ${error}`);
    }
    // Safari starts a context only if it is resumed inside the gesture.
    if (this.queue?.context.state !== "running") this.followVisibility();
  }

  /** A hidden tab gets no frames, so its game stands still, and its sound does too. */
  followVisibility() {
    const context = this.queue?.context;
    if (!context || isGameOver()) return;
    if (!document.hidden) this.askedToStartAt = performance.now();
    const change = document.hidden ? context.suspend() : context.resume();
    // A refusal leaves the context as it was, and the next gesture tries again.
    change.catch(() => {});
  }

  onTick() {
    if (isGameOver()) return this.close();
    const now = performance.now();
    const elapsed = now - this.lastTickAt;
    this.lastTickAt = now;
    if (document.hidden) return;
    if (this.queue?.context.state === "running") {
      this.queue.topUp(this.mixer());
    } else if (now - this.askedToStartAt > START_MILLIS) {
      this.mixer().lutin_sound_skip(Math.round(elapsed));
    }
  }

  close() {
    clearInterval(this.timer);
    this.listeners.abort();
    this.queue?.context.close().catch(() => {});
  }
}

/** Blocks of samples that wait to be played, each starting on the very frame at which the one before it ends. */
class BlockQueue {
  leadSeconds = FIRST_LEAD_SECONDS;
  /** The frame of the context's clock at which the queue ends, or 0 before the first block. */
  endFrame = 0;

  /** @param {AudioContext} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {Mixer} mixer */
  topUp(mixer) {
    const rate = this.context.sampleRate;
    const currentFrame = Math.ceil(this.context.currentTime * rate);
    if (this.endFrame <= currentFrame) {
      const hasRunDry = this.endFrame > 0;
      if (hasRunDry) this.leadSeconds = Math.min(this.leadSeconds * LEAD_GROWTH, LONGEST_LEAD_SECONDS);
      // The clock runs on during the mixing, and a block that starts late would overlap the next.
      this.endFrame = currentFrame + 2 * BLOCK_FRAMES;
    }
    while (this.endFrame < currentFrame + this.leadSeconds * rate) {
      const source = new AudioBufferSourceNode(this.context, { buffer: mixBlock(mixer, rate) });
      source.connect(this.context.destination);
      source.start(this.endFrame / rate);
      this.endFrame += BLOCK_FRAMES;
    }
  }
}

/**
 * @param {Mixer} mixer
 * @param {number} rate Frames a second.
 */
function mixBlock(mixer, rate) {
  // Addresses come as signed numbers.
  const address = mixer.lutin_sound_mix(BLOCK_FRAMES, rate) >>> 0;
  // Mixing may grow the memory, so its buffer is looked up afterwards.
  const samples = new Float32Array(mixer.memory.buffer, address, 2 * BLOCK_FRAMES);
  const block = new AudioBuffer({ numberOfChannels: 2, length: BLOCK_FRAMES, sampleRate: rate });
  const left = block.getChannelData(0);
  const right = block.getChannelData(1);
  for (let frame = 0; frame < BLOCK_FRAMES; frame++) {
    left[frame] = samples[2 * frame];
    right[frame] = samples[2 * frame + 1];
  }
  return block;
}
