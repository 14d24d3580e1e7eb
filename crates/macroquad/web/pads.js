// @ts-check
// The browser's gamepads as numbered pads. It has no events for them, so they are compared on each frame.

import { send } from "./page.js";

/** In the order of the standard mapping. The two triggers are axes to lutin. */
const BUTTONS = [
  "south", "east", "west", "north", "lshoulder", "rshoulder", "", "", "back", "start", "lthumb", "rthumb",
  "up", "down", "left", "right",
];
const AXES = ["leftx", "lefty", "rightx", "righty", "leftz", "rightz"];
const TRIGGERS = [6, 7];
const FULL_TILT = 32767;

/** @typedef {{ index: number, held: boolean[], tilts: number[] }} Pad */
/** Each at lutin's number for it. @type {(Pad | undefined)[]} */
const pads = [];

function connected() {
  try {
    return [...navigator.getGamepads()].flatMap(gamepad => (gamepad?.connected ? [gamepad] : []));
  } catch {
    // A frame may be denied them, and so may a page that is not on HTTPS.
    return [];
  }
}

export function pollPads() {
  const gamepads = connected();
  for (const [number, pad] of pads.entries()) {
    if (pad && !gamepads.some(gamepad => gamepad.index === pad.index)) {
      pads[number] = undefined;
      send("plug", number, false);
    }
  }
  for (const gamepad of gamepads) {
    const known = pads.findIndex(pad => pad?.index === gamepad.index);
    compare(gamepad, known >= 0 ? known : plug(gamepad));
  }
}

/** Gives a pad the lowest free number. @param {Gamepad} gamepad */
function plug(gamepad) {
  const number = pads.includes(undefined) ? pads.indexOf(undefined) : pads.length;
  pads[number] = { index: gamepad.index, held: BUTTONS.map(() => false), tilts: AXES.map(() => 0) };
  send("plug", number, true);
  return number;
}

/** @param {Gamepad} gamepad @param {number} number */
function compare(gamepad, number) {
  const pad = /** @type {Pad} */ (pads[number]);
  for (const [index, name] of BUTTONS.entries()) {
    const isHeld = gamepad.buttons[index]?.pressed ?? false;
    if (name && isHeld !== pad.held[index]) send(isHeld ? "press" : "release", `pad${number + 1}-${name}`);
    pad.held[index] = isHeld;
  }
  const sticks = [0, 1, 2, 3].map(index => gamepad.axes[index] ?? 0);
  const triggers = TRIGGERS.map(index => gamepad.buttons[index]?.value ?? 0);
  for (const [index, value] of [...sticks, ...triggers].entries()) {
    const tilt = Math.round(Math.min(Math.max(value, -1), 1) * FULL_TILT);
    if (tilt !== pad.tilts[index]) send("tilt", number, AXES[index], tilt);
    pad.tilts[index] = tilt;
  }
}

/** Some browsers and some pads cannot, and the game goes on all the same. @param {string} numbers */
export function rumble(numbers) {
  const [number, strongMagnitude, weakMagnitude, duration] = numbers.split(" ").map(Number);
  const motors = connected().find(gamepad => gamepad.index === pads[number]?.index)?.vibrationActuator;
  const effect = { strongMagnitude, weakMagnitude, duration };
  const done = duration > 0 ? motors?.playEffect?.("dual-rumble", effect) : motors?.reset?.();
  done?.catch(() => {});
}

export function stopRumbles() {
  for (const number of pads.keys()) rumble(`${number} 0 0 0`);
}
