// @ts-check
// The mouse, its wheel, its lock and fingers.

import { canvas, isRunning, send } from "./page.js";

/** In the order of the bits of `PointerEvent.buttons`. */
const BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
/** What one notch of a wheel scrolls, in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [120, 3, 1];

let heldButtons = 0;
let wantsLock = false;

const isLocked = () => document.pointerLockElement === canvas;

/** A browser allows it only just after a gesture, so it is asked for again at each one until it is given. */
export function lockPointer(/** @type {boolean} */ isOn) {
  wantsLock = isOn;
  // Older browsers return no promise, and an iPhone has no lock at all.
  if (isOn && !isLocked()) canvas.requestPointerLock?.()?.catch(() => {});
  if (!isOn && isLocked()) document.exitPointerLock();
}

document.addEventListener("pointerlockchange", () => {
  // The game may have changed its mind while the browser was deciding.
  if (isLocked() && !wantsLock) document.exitPointerLock();
  // The browser keeps the Escape that ends a lock, so the game is told that the player has turned away and can pause.
  if (!isLocked() && wantsLock) {
    send("focus", false);
    if (document.hasFocus()) send("focus", true);
  }
});
canvas.addEventListener("keydown", event => wantsLock && event.key !== "Escape" && lockPointer(true));

/** In the canvas's own pixels. @param {PointerEvent} event */
function motionOf(event) {
  const area = canvas.getBoundingClientRect();
  return [event.movementX * (canvas.width / area.width), event.movementY * (canvas.height / area.height)];
}

/** In the canvas's own pixels. @param {PointerEvent} event */
function placeOf(event) {
  const area = canvas.getBoundingClientRect();
  const x = (event.clientX - area.x) * (canvas.width / area.width);
  const y = (event.clientY - area.y) * (canvas.height / area.height);
  return [x, y];
}

/** A second button that goes down or up comes as a move, so the buttons are compared at every event. */
function followMouse(/** @type {PointerEvent} */ event) {
  if (isLocked()) send("motion", ...motionOf(event));
  else send("mouse", ...placeOf(event));
  const buttons = event.type === "pointercancel" ? 0 : event.buttons;
  for (const [index, name] of BUTTONS.entries()) {
    const bit = 1 << index;
    if ((buttons ^ heldButtons) & bit) send(buttons & bit ? "press" : "release", name);
  }
  heldButtons = buttons;
}

/** @param {PointerEvent} event */
function follow(event) {
  if (!isRunning()) return;
  if (event.pointerType !== "touch") followMouse(event);
  else if (event.type === "pointerup" || event.type === "pointercancel") send("lift", event.pointerId);
  else send("touch", event.pointerId, ...placeOf(event));
}

for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
  canvas.addEventListener(kind, follow);
}
canvas.addEventListener("pointerdown", event => {
  // So that a button that is released outside the canvas is heard. It is an error while the pointer is locked.
  if (!isLocked()) canvas.setPointerCapture(event.pointerId);
  if (wantsLock && event.pointerType === "mouse") lockPointer(true);
  canvas.focus({ preventScroll: true });
});

canvas.addEventListener("wheel", event => {
  // With Ctrl it zooms the page.
  if (event.ctrlKey || !isRunning()) return;
  event.preventDefault();
  send("wheel", -event.deltaY / NOTCH[event.deltaMode]);
}, { passive: false });

// No menu, scrolling, zooming or selecting under a finger.
canvas.addEventListener("contextmenu", event => event.preventDefault());
canvas.addEventListener("touchstart", event => event.preventDefault(), { passive: false });
canvas.style.touchAction = "none";
