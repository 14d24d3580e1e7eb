// @ts-check
// Starts game.wasm in the page. The numbers of questions and news are those of src/web/page.rs.

import { fetchGame, fetchReplay } from "./files.js";
import { takeKeys } from "./keys.js";
import { pollPads, rumble, stopRumbles } from "./pads.js";
import * as page from "./page.js";
import { lockPointer } from "./pointer.js";
import { download, showButtons, storage, store, takeChosen } from "./saves.js";
import { checkWebGl, driver, miniquad, runFrames, startWebGl } from "./screen.js";
import { soundImports } from "./sound.js";
import { placeField } from "./typing.js";

const LOOSE_FILES = "game-files/";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
const asText = (/** @type {(text: string) => void} */ use) => (/** @type {Bytes} */ bytes) => use(decode(bytes));
const decode = (/** @type {Bytes} */ bytes) => new TextDecoder().decode(bytes);

/** @param {"ended" | "failed"} state @param {string} message */
function end(state, message) {
  placeField("");
  lockPointer(false);
  stopRumbles();
  page.show(state, message);
}

/** @type {((bytes: Bytes) => void)[]} */
const news = [
  asText(title => (document.title = title)),
  asText(page.linkTo),
  asText(warning => console.warn(warning)),
  () => page.show("running", ""),
  asText(tick => end("ended", page.query.size > 0 ? `The game ended at tick ${tick}.` : "The game has ended.")),
  asText(cause => end("failed", cause)),
  asText(placeField),
  asText(page.followScene),
  asText(takeKeys),
  asText(isOn => page.setFullscreen(isOn === "true")),
  asText(cursor => (page.canvas.style.cursor = cursor)),
  icon => page.showIcon(new DataView(icon.buffer).getUint32(0, true), new Uint8ClampedArray(icon.buffer, 4)),
  replay => page.offerCrash(new Blob([replay])),
  asText(showButtons),
  asText(download),
  asText(isOn => lockPointer(isOn === "true")),
  asText(rumble),
];

function takeEvents() {
  pollPads();
  return page.events.splice(0).join("\n");
}

/** What the game imports from the module "lutin". @param {Map<string, Bytes>} files @param {Bytes=} replay */
function imports(files, replay) {
  const words = [...page.query].flat();
  const loose = [...files].filter(([path]) => path.startsWith(LOOSE_FILES));
  const pathsAndBytes = loose.flatMap(([path, bytes]) => [path.slice(LOOSE_FILES.length), bytes]);
  /** @type {((about: string) => string | Uint8Array | undefined)[]} */
  const questions = [
    () => words.shift(),
    () => replay,
    driver,
    takeEvents,
    () => (storage ? "" : undefined),
    key => storage?.getItem(key) ?? undefined,
    store,
    () => pathsAndBytes.shift(),
    key => void storage?.removeItem(key),
    () => Object.keys(storage ?? {}).join("\n"),
    takeChosen,
  ];
  const memory = () => new Uint8Array(miniquad.wasm_memory.buffer);
  /** Addresses come as signed numbers. @param {number} at @param {number} length */
  const read = (at, length) => memory().slice(at >>> 0, (at >>> 0) + length);
  /** @type {Uint8Array | undefined} */
  let answer;
  return {
    milliseconds: () => performance.now(),
    random: Math.random,
    ask(/** @type {number} */ question, /** @type {number} */ about, /** @type {number} */ length) {
      const reply = questions[question](decode(read(about, length)));
      answer = typeof reply === "string" ? new TextEncoder().encode(reply) : reply;
      return answer ? answer.length : -1;
    },
    copy_answer: (/** @type {number} */ to) => memory().set(answer ?? [], to >>> 0),
    hear(/** @type {number} */ kind, /** @type {number} */ at, /** @type {number} */ length) {
      news[kind](read(at, length));
    },
  };
}

async function start() {
  checkWebGl();
  const [files, replay] = await Promise.all([fetchGame(), fetchReplay()]);
  const program = await WebAssembly.compile(files.get("game.wasm") ?? new Uint8Array()).catch(error => {
    throw new Error(`This browser cannot run the game, which needs WebAssembly with SIMD. (${error.message})`);
  });
  const instance = await WebAssembly.instantiate(program, {
    env: { ...miniquad.importObject.env, init_webgl: startWebGl, run_animation_loop: runFrames },
    lutin: imports(files, replay),
    lutin_sound: soundImports({ exports: () => miniquad.wasm_exports }),
  });
  miniquad.wasm_exports = instance.exports;
  miniquad.wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  miniquad.wasm_exports.lutin_take_files();
  miniquad.wasm_exports.main();
}

start().catch(error => end("failed", error.message));
