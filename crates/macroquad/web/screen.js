// @ts-check
// The canvas's size, its WebGL context and the frames. It stands in for the loop of miniquad's gl.js, whose input
// lutin does not use.

import { canvas, send, show } from "./page.js";

/**
 * The globals of gl.js, which gives the game WebGL.
 * @type {{
 *   importObject: { env: WebAssembly.ModuleImports }, gl: WebGLRenderingContext, init_webgl(version: number): void,
 *   wasm_memory: WebAssembly.Memory, wasm_exports: any,
 * }}
 */
export const miniquad = /** @type {any} */ (window);

/** Shaders need 2. With 1 they run on the CPU. */
let webGlVersion = 2;

/** Takes the place of the call in which miniquad asks for a version. */
export function startWebGl() {
  miniquad.init_webgl(webGlVersion);
}

/** Throws a message that a player can act on, where gl.js would fail with one for programmers. */
export function checkWebGl() {
  if (canvas.getContext("webgl2")) return;
  webGlVersion = 1;
  if (!canvas.getContext("webgl")) {
    throw new Error("This game needs WebGL, which this browser lacks or has turned off. " +
      "Try another browser, or turn on graphics acceleration in its settings.");
  }
}

/** The name of what is under WebGL, if the browser tells. */
export function driver() {
  const names = miniquad.gl.getExtension("WEBGL_debug_renderer_info");
  return names ? String(miniquad.gl.getParameter(names.UNMASKED_RENDERER_WEBGL)) : undefined;
}

/** Gives the canvas a pixel for each of the screen's. */
function fitCanvas() {
  const area = canvas.getBoundingClientRect();
  const width = Math.max(Math.round(area.width * devicePixelRatio), 1);
  const height = Math.max(Math.round(area.height * devicePixelRatio), 1);
  if (width !== canvas.width || height !== canvas.height) {
    Object.assign(canvas, { width, height });
    miniquad.wasm_exports.resize(width, height);
    // A canvas that its page gives no size takes that of its pixels, and would grow for ever.
    const after = canvas.getBoundingClientRect();
    if (after.width !== area.width) canvas.style.width = `${area.width}px`;
    if (after.height !== area.height) canvas.style.height = `${area.height}px`;
  }
}

/** A frame that throws is the last. */
export function runFrames() {
  requestAnimationFrame(() => {
    try {
      if (!miniquad.gl.isContextLost()) {
        fitCanvas();
        miniquad.wasm_exports.frame();
      }
      runFrames();
    } catch (error) {
      show("failed", String(error));
      throw error;
    }
  });
}

// A phone takes the context from a tab in the background. The game waits, and then makes its textures again.
let wasRunning = false;

canvas.addEventListener("webglcontextlost", event => {
  // This asks to have it back.
  event.preventDefault();
  wasRunning = document.body.dataset.state === "running";
  if (!wasRunning) return;
  send("focus", false);
  show("interrupted", "The browser has taken the graphics away. The game goes on when they are back.");
});

canvas.addEventListener("webglcontextrestored", () => {
  startWebGl();
  send("textures-lost");
  if (wasRunning) show("running", "");
});
