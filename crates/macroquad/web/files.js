// @ts-check
// What the game needs from the server.

import { query, showProgress } from "./page.js";

/** On the page's own server: a link must not make a visitor's browser call any other. @param {string} path */
function fetchHere(path) {
  return fetch("./" + path.split("/").map(encodeURIComponent).join("/"));
}

/** @param {string} path @param {(bytes: number) => void} onArrival */
async function download(path, onArrival) {
  const response = await fetchHere(path);
  if (!response.ok || !response.body) {
    throw new Error(`${path} could not be fetched: ${response.status} ${response.statusText}`);
  }
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, output) {
      onArrival(piece.length);
      output.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/**
 * The game's program and its loose assets, by path. files.json has their sizes, as a server that compresses them
 * tells none that the progress bar could use.
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>}
 */
export async function fetchGame() {
  if (location.protocol === "file:") throw new Error("A browser loads a game only from a server.");
  const list = await fetchHere("files.json");
  /** @type {Record<string, number>} */
  const sizes = list.ok ? await list.json() : { "game.wasm": 0 };
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => total > 0 && showProgress((arrived += bytes) / total);
  const paths = Object.keys(sizes);
  const files = await Promise.all(paths.map(path => download(path, count)));
  return new Map(paths.map((path, index) => [path, files[index]]));
}

/** The replay that the address names, if the server has it. */
export async function fetchReplay() {
  const name = query.getAll("replay").pop();
  const response = name && (await fetchHere(name));
  return response && response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}
