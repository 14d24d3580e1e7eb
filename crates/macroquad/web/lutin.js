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

/** @type {((text: string) => void)[]} */
const news = [
  title => (document.title = title),
  link,
  warning => console.warn(warning),
  () => show("running", ""),
  tick => show("ended", `The game ended at tick ${tick}. Reload the page to start again.`),
  cause => show("failed", cause),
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
