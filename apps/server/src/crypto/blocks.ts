// The records of runs that are stored together are compressed and encrypted as one block. A cipher costs more to set up
// than to run, and the runs of a tool repeat most of each other's text.
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import type { HistoryCipher } from './history-cipher.ts';

/** A run's input and trace. JSON has no line break, so a block holds each run as two lines. */
export interface RunRecord {
  id: string;
  json: string;
}

export interface Block {
  id: string;
  /** How many runs it holds. */
  runs: number;
  records: Uint8Array;
}

/** Reading or erasing one run opens its whole block. Only a block of one run has more JSON than this. */
const BLOCK_LENGTH = 32 * 1024;
/** The quickest level. Node keeps each call's last chunk until a full garbage collection, so chunks are small. */
const ZSTD = { params: { [constants.ZSTD_c_compressionLevel]: 1 }, chunkSize: 4096 };

/** Divides runs into those that share a block, and keeps their order. */
export function groupForBlocks<Run extends RunRecord>(runs: readonly Run[]): Run[][] {
  const groups: Run[][] = [];
  let length = Number.POSITIVE_INFINITY;
  for (const run of runs) {
    length += run.json.length;
    if (length <= BLOCK_LENGTH) groups.at(-1)?.push(run);
    else {
      groups.push([run]);
      length = run.json.length;
    }
  }
  return groups;
}

export function sealBlock(cipher: HistoryCipher, id: string, runs: readonly RunRecord[]): Block {
  const text = runs.map((run) => `${run.id}\n${run.json}`).join('\n');
  return { id, runs: runs.length, records: cipher.encryptBytes(id, 'block', zstdCompressSync(text, ZSTD)) };
}

export function openBlock(cipher: HistoryCipher, { id, records }: Pick<Block, 'id' | 'records'>): RunRecord[] {
  const lines = `${zstdDecompressSync(cipher.decryptBytes(id, 'block', records))}`.split('\n');
  return lines.flatMap((json, at) => (at % 2 === 1 ? { id: lines[at - 1] as string, json } : []));
}
