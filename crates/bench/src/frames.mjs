// Runs frames.rs, built as wasm, under Node, which has Chromium's engine: node frames.mjs FILE.wasm

import { readFileSync } from "node:fs";

const printed = [];
const host = { millis: () => performance.now(), print_byte: (byte) => printed.push(byte) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
process.exitCode = instance.exports.main(0, 0);
process.stdout.write(Buffer.from(printed));
