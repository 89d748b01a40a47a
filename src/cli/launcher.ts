#!/usr/bin/env node
import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

// Runs the bundle from the bytecode that an earlier run saved, which spares most of the time that starting takes.

const SEAL_BYTES = 8;
/** After a run this long, the moment that it takes to gather the bytecode again goes unnoticed. */
const LONG_RUN_SECONDS = 3;
const WORTHWHILE_GROWTH = 1.1;

const filename = join(__dirname, "game.js");
const cacheFile = `${filename}.cache`;

/** The bytes are let go, and only their text and their checksum are kept. */
function readSource(): [text: string, checksum: number] {
  const bytes = readFileSync(filename);
  const node = crc32(`${process.version} ${process.versions.v8} ${process.platform} ${process.arch}`);
  return [bytes.toString("latin1"), crc32(bytes, node)];
}

const [source, sourceSum] = readSource();

/** V8 checks little more than the source's length, and crashes on bytecode that is damaged or from another Node. */
const sealOf = (bytecode: Buffer): Buffer => Buffer.from(Uint32Array.of(sourceSum, crc32(bytecode)).buffer);

function savedBytecode(): Buffer | undefined {
  try {
    const cache = readFileSync(cacheFile);
    const bytecode = cache.subarray(SEAL_BYTES);
    return sealOf(bytecode).equals(cache.subarray(0, SEAL_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** Bytecode covers only what has run, so that of a whole game replaces that of a quick command. */
function saveBytecode(script: Script, bytesInUse: number): void {
  if (bytesInUse > 0 && process.uptime() < LONG_RUN_SECONDS) return;
  const draft = `${filename}.${process.pid}.cache`;
  try {
    accessSync(__dirname, constants.W_OK);
    const bytecode = script.createCachedData();
    if (bytecode.length < bytesInUse * WORTHWHILE_GROWTH) return;
    try {
      writeFileSync(draft, Buffer.concat([sealOf(bytecode), bytecode]));
      renameSync(draft, cacheFile);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // On a disk that is full or read-only, the game only starts more slowly.
  }
}

const cachedData = savedBytecode();
const game = new Script(source, { filename, cachedData });
const bytesInUse = cachedData && !game.cachedDataRejected ? cachedData.length : 0;
process.on("exit", (code) => code === 0 && saveBytecode(game, bytesInUse));
game.runInThisContext()(require, __dirname);
