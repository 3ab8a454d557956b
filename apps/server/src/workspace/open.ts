import { join } from 'node:path';
import { secretsUsedBy } from '@optree/runtime';
import { type Tool, withoutServerFields } from '@optree/tree';
import { Signer } from '../access/signer.ts';
import { type Settings, StartError } from '../settings.ts';
import { Store, type StoreLocation } from '../store/index.ts';

export function storeLocation({ databaseUrl, dataDir }: Settings): StoreLocation {
  return databaseUrl ? { postgresUrl: databaseUrl } : { sqliteFile: join(dataDir, 'optree.db') };
}

async function checkEncryptionKey(store: Store, encryptionKey: Buffer): Promise<void> {
  const check = new Signer(encryptionKey, 'encryption check').signature('');
  if (((await store.meta.claim('encryption_check', check)) ?? check) === check) return;
  throw new StartError(
    'The encryption key is not the one that this database was made with, so its secrets cannot be read. Set OPTREE_ENCRYPTION_KEY to that key, or put its encryption.key file back in the data folder.',
  );
}

/** Once for each workspace, so that an example that was deleted stays deleted. */
async function seed(store: Store, examples: readonly Tool[]): Promise<void> {
  if (await store.meta.has('seeded')) return;
  const seeds = await Promise.all(examples.map(async (tool) => ({ tool, secrets: await secretsUsedBy(tool) })));
  await store.transaction(async (tx) => {
    if (await tx.meta.claim('seeded', 'yes')) return;
    for (const { tool, secrets } of seeds) await tx.tools.create(withoutServerFields(tool), secrets);
  });
}

export async function openWorkspace(
  settings: Settings,
  encryptionKey: Buffer,
  examples: readonly Tool[],
): Promise<Store> {
  const store = await Store.open(storeLocation(settings));
  try {
    await checkEncryptionKey(store, encryptionKey);
    await seed(store, examples);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
