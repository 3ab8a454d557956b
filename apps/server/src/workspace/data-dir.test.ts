import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../common/settings.ts';
import { scratchFile } from '../testing/databases.ts';
import { prepareDataDir } from './data-dir.ts';

const fresh = () => readSettings({ OPTREE_DATA_DIR: scratchFile('nested/data') });

test('keys are made once, for the owner alone', () => {
  const settings = fresh();
  expect(prepareDataDir(settings)).toEqual(prepareDataDir(settings));
  const files = readdirSync(settings.dataDir).sort();
  expect(files).toEqual(['.gitignore', 'admin.key', 'encryption.key']);
  for (const file of ['.', ...files]) expect(statSync(join(settings.dataDir, file)).mode & 0o077).toBe(0);
});

test('a key that is set is not written down', () => {
  const settings = { ...fresh(), adminKey: 'k'.repeat(32), encryptionKey: 'ab'.repeat(32) };
  expect(prepareDataDir(settings).adminKey).toBe(settings.adminKey);
  expect(readdirSync(settings.dataDir)).toEqual(['.gitignore']);
});

test('a key file may be saved with a BOM and CRLF, and a broken one is named and left alone', () => {
  const settings = fresh();
  prepareDataDir(settings);
  const file = join(settings.dataDir, 'encryption.key');
  writeFileSync(file, `\uFEFF${'ab'.repeat(32)}\r\n`);
  expect(prepareDataDir(settings).encryptionKey.toString('hex')).toBe('ab'.repeat(32));
  writeFileSync(file, '');
  expect(() => prepareDataDir(settings)).toThrow(`${file} must be 64 hex digits`);
});

test('PostgreSQL needs both keys', () => {
  const settings = { ...fresh(), databaseUrl: 'postgres://db/optree', adminKey: 'k'.repeat(32) };
  expect(() => prepareDataDir(settings)).toThrow('OPTREE_ENCRYPTION_KEY');
});
