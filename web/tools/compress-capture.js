// Compresses a capture that is to be kept. The browser hands over plain blocks, because that is faster.
import { readFile, writeFile } from "node:fs/promises";
import { compressedBlock, header, joinBytes } from "../recorder/capture-file.js";

/** A block begins with its plain size and its stored size. */
const SIZES_BYTES = 8;

/** @param {string} file which has only plain blocks */
export async function compressCapture(file) {
  const plain = await readFile(file);
  const pieces = [header()];
  for (let at = header().length; at < plain.length; ) {
    const start = at + SIZES_BYTES;
    at = start + plain.readUInt32LE(at);
    pieces.push(joinBytes(await compressedBlock(new Uint8Array(plain.subarray(start, at)))));
  }
  await writeFile(file, pieces);
}
