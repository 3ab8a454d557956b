import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, zstdDecompressSync } from 'node:zlib';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { LIMITS, OperationError } from '@optree/tree';

type Decompress = (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;

const DECOMPRESSORS = new Map<string, Decompress>([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  // Servers send this one with and without its zlib wrapper, whose first byte ends in 8.
  ['deflate', (bytes, options) => (bytes.readUInt8() % 16 === 8 ? inflateSync : inflateRawSync)(bytes, options)],
  ['br', brotliDecompressSync],
  ['zstd', zstdDecompressSync],
]);
const MAX_CODINGS = 3;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;

/** Compression makes incompressible bytes a little longer, and the limit is on the decoded size. */
export function maxWireBytes(headers: Record<string, string>): number {
  return LIMITS.responseBytes * (headers['content-encoding'] ? 2 : 1);
}

export function tooLarge(): OperationError {
  return new OperationError('response_too_large');
}

export function decodeBody(wire: Buffer, headers: Record<string, string>): string {
  const codings = headers['content-encoding']?.toLowerCase().split(',') ?? [];
  if (codings.length > MAX_CODINGS) {
    throw new OperationError('response_too_many_encodings', { limit: MAX_CODINGS });
  }
  const bytes = codings.reduceRight((packed, coding) => decompress(packed, coding.trim()), wire);
  if (bytes.length > LIMITS.responseBytes) throw tooLarge();
  const charset = CHARSET.exec(headers['content-type'] ?? '')?.[1] ?? 'utf-8';
  return legacyHookDecode(bytes, normalizeEncoding(charset) ?? 'utf-8');
}

function decompress(bytes: Buffer, coding: string): Buffer {
  const decompressor = DECOMPRESSORS.get(coding);
  if (!decompressor || bytes.length === 0) return bytes;
  try {
    return decompressor(bytes, { maxOutputLength: LIMITS.responseBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw new OperationError('response_not_decompressed', { encoding: coding });
  }
}
