// @ts-check
// The page around the game: its status line, its links, its icon and full screen. Only the canvas has to be there.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#glcanvas"));
export const query = new URLSearchParams(location.search);
const status = document.querySelector("#status") ?? document.body.appendChild(document.createElement("p"));
const nav = document.querySelector("nav");

/** What has happened since the game last asked, in the words that src/web/events.rs reads. @type {string[]} */
export const events = [];

/** @param {...(string | number | boolean)} words */
export function send(...words) {
  if (document.body.dataset.state !== "failed") events.push(words.join(" "));
}

export function isRunning() {
  return document.body.dataset.state === "running";
}

/** @param {"running" | "interrupted" | "ended" | "failed"} state @param {string} message */
export function show(state, message) {
  // A panic is told first, and then traps with a message that says nothing.
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = state;
  status.textContent = message;
  if (document.title === "Loading…") document.title = "Game";
  if (state === "ended" || state === "failed") {
    canvas.style.cursor = "";
    const again = Object.assign(document.createElement("button"), { textContent: "Start again" });
    again.addEventListener("click", () => location.reload());
    status.append(again);
  }
}

/** @param {number} part From 0 to 1. */
export function showProgress(part) {
  const bar = document.querySelector("progress");
  if (bar) bar.value = part;
}

/** @param {Blob} replay */
export function offerCrash(replay) {
  const link = Object.assign(document.createElement("a"), { download: "crash.replay", textContent: "crash.replay" });
  link.href = URL.createObjectURL(replay);
  const advice = "The game's author can make this happen again, if you send them this file. " +
    "It holds your saves, and all that you pressed and typed in the game:";
  status.append("\n" + advice, link);
}

/** @param {number} width @param {Uint8ClampedArray<ArrayBuffer>} rgba */
export function showIcon(width, rgba) {
  if (rgba.length === 0) return;
  const pixels = new ImageData(rgba, width);
  const picture = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  const known = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=icon]"));
  const link = known ?? document.head.appendChild(Object.assign(document.createElement("link"), { rel: "icon" }));
  link.href = picture.toDataURL();
}

/** @type {string[]} */
const scenes = [];

/** Adds a link to a scene, on a page that has a `nav`. @param {string} scene */
export function linkTo(scene) {
  scenes.push(scene);
  const href = "?" + new URLSearchParams({ scene });
  nav?.append(Object.assign(document.createElement("a"), { href, textContent: scene }));
}

/** On such a page the address names the scene that shows, so that a reload or a shared link leads there. */
export function followScene(/** @type {string} */ scene) {
  if (!nav || query.has("replay")) return;
  const address = new URL(location.href);
  if (scenes.includes(scene)) address.searchParams.set("scene", scene);
  else address.searchParams.delete("scene");
  history.replaceState(null, "", address);
  for (const link of nav.querySelectorAll("a")) {
    const isHere = new URL(link.href).searchParams.get("scene") === address.searchParams.get("scene");
    link.ariaCurrent = isHere ? "page" : null;
  }
}

let wantsFullscreen = false;

/** A browser allows it only just after a gesture, so a wish that is refused is tried again at the next one. */
export async function setFullscreen(/** @type {boolean} */ isOn) {
  wantsFullscreen = false;
  try {
    // The body and not the canvas, so that the status line and the field for typing are still there.
    if (isOn) await document.body.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    wantsFullscreen = isOn && document.fullscreenEnabled && !navigator.userActivation?.isActive;
    tellOfFullscreen();
  }
}

function tellOfFullscreen() {
  send("fullscreen", Boolean(document.fullscreenElement));
}

document.addEventListener("fullscreenchange", tellOfFullscreen);
for (const gesture of ["pointerup", "keydown"]) {
  canvas.addEventListener(gesture, () => wantsFullscreen && setFullscreen(true));
}
for (const button of document.querySelectorAll("[data-fullscreen]")) {
  button.toggleAttribute("hidden", !document.fullscreenEnabled);
  button.addEventListener("click", () => {
    canvas.focus({ preventScroll: true });
    setFullscreen(true);
  });
}
