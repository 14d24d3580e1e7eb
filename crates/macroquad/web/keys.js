// @ts-check
// The keyboard: which keys are the game's, which stay the browser's, and when the game has lost it.

import { canvas, isRunning, send } from "./page.js";

/** lutin's names for the keys whose `code`, in lower case and without Key, Digit or Arrow, is something else. */
const NAMES = new Map(Object.entries({
  shiftleft: "lshift", shiftright: "rshift", controlleft: "lctrl", controlright: "rctrl",
  altleft: "lalt", altright: "ralt", bracketleft: "lbracket", bracketright: "rbracket",
  equal: "equals", quote: "apostrophe", backquote: "grave", numpadadd: "kpplus", numpadsubtract: "kpminus",
}));
/** Keys that have no name in lutin, and so stay the browser's. */
const UNKNOWN = /^(|Meta.*|OS.*|Browser.*|Media.*|Audio.*|Launch.*|ContextMenu|PrintScreen|F1[3-9]|F2\d)$/;

/** The keys that the game has taken from the browser. @type {string[]} */
let taken = [];
/** The keys that the game has heard go down. @type {Set<string>} */
const held = new Set();

/** @param {string} names */
export function takeKeys(names) {
  taken = names.split(" ");
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const plain = event.code.replace(/^(Key|Digit|Arrow)/, "").toLowerCase();
  return NAMES.get(plain) ?? plain.replace("numpad", "kp");
}

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  const name = nameOf(event);
  if (UNKNOWN.test(event.code) || event.metaKey) return true;
  if (/^(Shift|Control|Alt)/.test(event.code)) return false;
  // Games fire with Ctrl while they move, so only these are not taken for shortcuts. Alt+← is the way back.
  if (event.ctrlKey) return !/^(left|right|up|down|space)$/.test(name);
  if (event.altKey) return !/^(up|down|space)$/.test(name);
  if (name === "escape") return Boolean(document.fullscreenElement);
  // Shift+Tab is always a way out. Tab is one where there is a link to go to.
  if (name === "tab" && event.shiftKey) return true;
  if (taken.includes(name)) return false;
  if (name === "tab") return document.links.length > 0;
  return name === "f5" || name === "f12";
}

/** @param {KeyboardEvent} event */
export function keyDown(event) {
  if (!isRunning() || isForTheBrowser(event)) return;
  event.preventDefault();
  held.add(nameOf(event));
  send("press", nameOf(event));
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  // macOS tells of no key that comes up while Command is down.
  const names = event.key === "Meta" ? [...held] : [nameOf(event)];
  for (const name of names) {
    if (held.delete(name)) send("release", name);
  }
}

function loseFocus() {
  held.clear();
  send("focus", false);
}

/** Whether an element has a use of its own for the keys. @param {EventTarget | null} element */
function takesTyping(element) {
  return element instanceof HTMLElement && (element.isContentEditable || element.matches("input, textarea, select"));
}

canvas.addEventListener("keydown", keyDown);
addEventListener("keyup", keyUp, true);
addEventListener("blur", loseFocus);
addEventListener("focus", () => send("focus", true));
document.addEventListener("visibilitychange", () => (document.hidden ? loseFocus() : send("focus", true)));
// The browser's menu has the keyboard while it is open, and tells the page of no key that comes up.
addEventListener("contextmenu", event => event.target === canvas || loseFocus());

// A click on a link or on the page around would leave the game without the keyboard.
for (const kind of ["click", "auxclick", "contextmenu"]) {
  addEventListener(kind, event => takesTyping(event.target) || canvas.focus({ preventScroll: true }));
}
document.addEventListener("focusin", ({ target }) => {
  const isGames = target === canvas || (target instanceof HTMLElement && "lutin" in target.dataset);
  if (isGames) send("focus", true);
  else loseFocus();
});
