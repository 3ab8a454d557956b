import type { IncomingMessage } from 'node:http';
import { isJsonObject, type JsonObject, type JsonPath, LIMITS, megabytes, readJson } from '@optree/tree';
import { HttpError } from './errors.ts';

export interface Body {
  value: JsonObject;
  /** Where the body held an integer too large for a double, now a string of its digits. */
  bigIntegers: readonly JsonPath[];
}

const MAX_BUFFERED_BYTES = 16 * LIMITS.requestBytes;
const utf8 = new TextDecoder('utf-8', { fatal: true });

function tooLarge(limit: number): HttpError {
  return new HttpError(
    413,
    `The request body exceeds the limit of ${limit < 2 ** 20 ? `${limit} bytes` : megabytes(limit)}.`,
  );
}

function cutShort(): HttpError {
  return new HttpError(400, 'The request body was cut short.');
}

function parse(bytes: Buffer): Body {
  if (bytes.length === 0) return { value: {}, bigIntegers: [] };
  try {
    const { value, bigIntegers } = readJson(utf8.decode(bytes));
    if (isJsonObject(value)) return { value, bigIntegers };
  } catch (error) {
    throw new HttpError(422, `The request body cannot be read as JSON: ${(error as Error).message}.`);
  }
  throw new HttpError(422, 'The request body must be a JSON object.');
}

/** Reads JSON bodies straight from the socket, within a limit for each and a limit for all that are arriving. */
export class BodyReader {
  #buffered = 0;

  async read(incoming: IncomingMessage, limit: number): Promise<Body> {
    if (Number(incoming.headers['content-length']) > limit) throw tooLarge(limit);
    // A caller who left while their key was being checked causes no further event.
    if (incoming.destroyed) throw cutShort();
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      await new Promise((resolve, reject) => {
        const take = (chunk: Buffer): void => {
          chunks.push(chunk);
          size += chunk.length;
          this.#buffered += chunk.length;
          if (size <= limit && this.#buffered <= MAX_BUFFERED_BYTES) return;
          incoming.off('data', take);
          reject(size > limit ? tooLarge(limit) : new HttpError(503, 'The server is overloaded with uploads.'));
        };
        incoming.on('data', take).on('end', resolve);
        incoming.on('error', () => reject(cutShort()));
      });
    } finally {
      this.#buffered -= size;
    }
    return parse(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
  }
}
