import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { newKey } from '../access/key-text.ts';
import { adminKeySchema, encryptionKeySchema, type Settings, StartError } from '../common/settings.ts';

export interface RootKeys {
  adminKey: string;
  encryptionKey: Buffer;
}

/** The file appears whole or not at all, and never replaces one that another server has just made. */
function createOnce(path: string, text: string): void {
  if (existsSync(path)) return;
  const partial = `${path}.${process.pid}`;
  try {
    writeFileSync(partial, text, { mode: 0o600, flush: true });
    linkSync(partial, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(partial, { force: true });
  }
}

function readKey(path: string, schema: z.ZodType<string>): string {
  const { data, error } = schema.safeParse(readFileSync(path, 'utf8').trim());
  if (error) throw new StartError(`The key in ${path} ${error.issues[0]?.message}.`);
  return data;
}

function keyFile(path: string, fresh: string, schema: z.ZodType<string>): string {
  createOnce(path, `${fresh}\n`);
  return readKey(path, schema);
}

/** Reads the key of an existing workspace. It never makes one, since a new key could not decrypt the data. */
export function existingEncryptionKey({ dataDir, encryptionKey }: Settings): Buffer {
  const path = join(dataDir, 'encryption.key');
  if (!encryptionKey && !existsSync(path)) {
    throw new StartError(`There is no ${path}. Put the workspace's key there, or set OPTREE_ENCRYPTION_KEY.`);
  }
  return Buffer.from(encryptionKey ?? readKey(path, encryptionKeySchema), 'hex');
}

/** Makes the data folder if SQLite is in use, and returns the keys: from the settings, or else from their files. */
export function prepareDataDir({ dataDir, databaseUrl, adminKey, encryptionKey }: Settings): RootKeys {
  if (!databaseUrl) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    createOnce(join(dataDir, '.gitignore'), '*\n');
    adminKey ??= keyFile(join(dataDir, 'admin.key'), newKey(), adminKeySchema);
    encryptionKey ??= keyFile(join(dataDir, 'encryption.key'), randomBytes(32).toString('hex'), encryptionKeySchema);
  }
  if (!adminKey || !encryptionKey) {
    throw new StartError(
      'With PostgreSQL, set OPTREE_ADMIN_KEY and OPTREE_ENCRYPTION_KEY, the same on every server. `openssl rand -hex 32` makes either.',
    );
  }
  return { adminKey, encryptionKey: Buffer.from(encryptionKey, 'hex') };
}
