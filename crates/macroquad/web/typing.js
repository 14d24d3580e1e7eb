// @ts-check
// A canvas gets no accents, input method or paste. So while the game takes text, an unseen field has the keyboard.

import { keyDown } from "./keys.js";
import { canvas, send } from "./page.js";

const field = Object.assign(document.createElement("input"), {
  hidden: true, maxLength: 4096, autocomplete: "off", autocapitalize: "off", spellcheck: false,
  ariaLabel: "Text for the game",
});
field.dataset.lutin = "";
field.style.cssText = "position: fixed; box-sizing: border-box; opacity: 0; pointer-events: none; font-size: 16px";
document.body.append(field);

/** @param {string} area The left, top, width and height in the canvas's own pixels, or nothing to put it away. */
export function placeField(area) {
  const hasKeyboard = document.activeElement === canvas || document.activeElement === field;
  field.hidden = !area;
  if (area) {
    const [left, top, width, height] = area.split(" ").map(pixels => Number(pixels) / devicePixelRatio);
    const corner = canvas.getBoundingClientRect();
    Object.assign(field.style, {
      left: `${corner.x + left}px`, top: `${corner.y + top}px`, width: `${width}px`, height: `${height}px`,
    });
  }
  if (hasKeyboard) (area ? field : canvas).focus({ preventScroll: true });
}

/** Moves what is in the field to the game. It goes the way of the keys, and so stays in order with them. */
function emptyField() {
  if (!field.hidden) for (const character of field.value) send("text", character.codePointAt(0) ?? 0);
  field.value = "";
  field.style.opacity = "0";
}

/** Whether it is a key such as Enter or Backspace, which types nothing and is not meant for an input method. */
function isForTheGame(/** @type {KeyboardEvent} */ event) {
  const isComposing = event.isComposing || event.keyCode === 229;
  // Shift+Insert pastes.
  return !isComposing && /^[A-Z]\w+$/.test(event.key) && event.key !== "Dead" && event.key !== "Insert";
}

field.addEventListener("input", event => /** @type {InputEvent} */ (event).isComposing || emptyField());
// The game sees only what is committed, so the field shows what is being composed.
field.addEventListener("compositionstart", () => (field.style.opacity = "1"));
field.addEventListener("compositionend", emptyField);
field.addEventListener("keydown", event => isForTheGame(event) && keyDown(event));
canvas.addEventListener("focus", () => field.hidden || field.focus({ preventScroll: true }));
