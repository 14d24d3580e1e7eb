// @ts-check
// Starts game.wasm in the page. The numbers of questions and news are those of src/web/page.rs.

/**
 * The globals of miniquad's gl.js, which gives the game WebGL and its input.
 * @type {{ importObject: WebAssembly.Imports, gl: WebGLRenderingContext, wasm_memory: WebAssembly.Memory, wasm_exports: WebAssembly.Exports }}
 */
const miniquad = /** @type {any} */ (window);
const [canvas, nav, status] = ["canvas", "nav", "#status"].map(name => /** @type {HTMLElement} */ (document.querySelector(name)));
const query = new URLSearchParams(location.search);

/** @param {string} state @param {string} message */
function show(state, message) {
  // A panic is told first, and then traps with a message that says nothing.
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = state;
  status.textContent = message;
}

/** @param {string} scene */
function link(scene) {
  nav.append(Object.assign(document.createElement("a"), { href: "?" + new URLSearchParams({ scene }), textContent: scene }));
}

// A canvas gets no accents, input method or paste. So while the game takes text, an unseen field has the keyboard.
const field = Object.assign(document.createElement("input"), { hidden: true, maxLength: 4096, autocomplete: "off", autocapitalize: "off", spellcheck: false, ariaLabel: "Text for the game" });
field.style.cssText = "position: fixed; box-sizing: border-box; opacity: 0; pointer-events: none; font-size: 16px";
document.body.append(field);

/** @param {string} area The left, top, width and height in the canvas's own pixels, or nothing to put the field away. */
function placeField(area) {
  const hasKeyboard = document.activeElement === canvas || document.activeElement === field;
  field.hidden = !area;
  if (area) {
    const [left, top, width, height] = area.split(" ").map(pixels => Number(pixels) / devicePixelRatio);
    const corner = canvas.getBoundingClientRect();
    Object.assign(field.style, { left: `${corner.x + left}px`, top: `${corner.y + top}px`, width: `${width}px`, height: `${height}px` });
  }
  if (hasKeyboard) (area ? field : canvas).focus({ preventScroll: true });
}

/** Moves what is in the field to the game. It goes the way of the keys, and so stays in order with them. */
function emptyField() {
  const type = /** @type {(codePoint?: number) => void} */ (miniquad.wasm_exports.key_press);
  if (!field.hidden) for (const character of field.value) type(character.codePointAt(0));
  field.value = "";
  field.style.opacity = "0";
}

/** Whether it is a key such as Enter or Backspace, which types nothing and is not meant for an input method. */
function isForTheGame(/** @type {KeyboardEvent} */ event) {
  const isComposing = event.isComposing || event.keyCode === 229;
  return !isComposing && /^[A-Z]\w+$/.test(event.key) && event.key !== "Dead";
}

field.addEventListener("input", event => /** @type {InputEvent} */ (event).isComposing || emptyField());
// The game sees only what is committed, so the field shows what is being composed.
field.addEventListener("compositionstart", () => (field.style.opacity = "1"));
field.addEventListener("compositionend", emptyField);
field.addEventListener("keydown", event => isForTheGame(event) && canvas.onkeydown?.(event));
field.addEventListener("keyup", event => canvas.onkeyup?.(event));
// gl.js would cancel the paste.
field.addEventListener("paste", event => event.stopPropagation());
canvas.addEventListener("focus", () => field.hidden || field.focus({ preventScroll: true }));

/** @type {((text: string) => void)[]} */
const news = [
  title => (document.title = title),
  link,
  warning => console.warn(warning),
  () => show("running", ""),
  tick => show("ended", `The game ended at tick ${tick}. Reload the page to start again.`),
  cause => show("failed", cause),
  placeField,
];

function driver() {
  const names = miniquad.gl.getExtension("WEBGL_debug_renderer_info");
  return names ? String(miniquad.gl.getParameter(names.UNMASKED_RENDERER_WEBGL)) : undefined;
}

/** A replay from the page's own server; a link must not make a visitor's browser call any other. */
async function fetchReplay() {
  const name = query.getAll("replay").pop();
  const response = name && (await fetch("./" + name.split("/").map(encodeURIComponent).join("/")));
  return response && response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

async function start() {
  if (location.protocol === "file:") throw new Error("A browser loads a game only from a server: try `lutin web --serve`.");
  const [replay, response] = await Promise.all([fetchReplay(), fetch("game.wasm")]);
  if (!response.ok) throw new Error(`game.wasm could not be fetched: ${response.status} ${response.statusText}`);

  const words = [...query].flat();
  const questions = [() => words.shift(), () => replay, driver];
  const memory = () => new Uint8Array(miniquad.wasm_memory.buffer);
  /** @type {Uint8Array | undefined} */
  let answer;
  const lutin = {
    milliseconds: () => performance.now(),
    random: Math.random,
    ask: (/** @type {number} */ question) => {
      const reply = questions[question]();
      answer = typeof reply === "string" ? new TextEncoder().encode(reply) : reply;
      return answer ? answer.length : -1;
    },
    // Addresses come as signed numbers.
    copy_answer: (/** @type {number} */ to) => memory().set(answer ?? [], to >>> 0),
    hear: (/** @type {number} */ kind, /** @type {number} */ text, /** @type {number} */ length) =>
      news[kind](new TextDecoder().decode(memory().subarray(text >>> 0, (text >>> 0) + length))),
  };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { ...miniquad.importObject, lutin });
  miniquad.wasm_exports = instance.exports;
  miniquad.wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  /** @type {() => void} */ (instance.exports.main)();
}

// gl.js keeps the arrows and Space from scrolling. These would scroll a page that frames this one.
canvas.addEventListener("keydown", event => /^(PageUp|PageDown|Home|End)$/.test(event.code) && event.preventDefault());
canvas.addEventListener("contextmenu", event => event.preventDefault());
addEventListener("click", () => canvas.focus());
addEventListener("error", event => show("failed", event.message));
start().catch(error => show("failed", error.message));
