import { type App, type Assets, createApp } from './app.ts';
import type { Log } from './common/log.ts';
import { createLog } from './common/log.ts';
import type { Settings } from './common/settings.ts';
import { listen } from './http/listen.ts';
import { prepareDataDir, type RootKeys } from './workspace/data-dir.ts';
import { lockWorkspace } from './workspace/lock.ts';
import { openWorkspace } from './workspace/open.ts';
import type { Store } from './workspace/queries.ts';

export interface Server {
  url: string;
  /** Opens the editor, signed in with the admin key. */
  signInUrl: string;
  /** Stops taking requests, gives runs `graceMs` to end, and writes their history. A second call changes nothing. */
  close(graceMs?: number): Promise<void>;
}

const GRACE_MS = 30_000;
/** How long cancelled runs get to answer their callers. */
const CANCEL_MS = 2000;

async function release({ conversations, runtime, history }: App, store: Store): Promise<void> {
  await conversations.close();
  await runtime.close();
  await history.close();
  await store.close();
}

/** The port stays open while runs drain, because a run may be waiting for a reply. */
async function drain({ admission, active, conversations }: App, log: Log, graceMs: number): Promise<void> {
  conversations.stopEnding();
  if (active.size > 0) log.info({ runs: active.size }, 'Waiting for runs to end');
  if (!(await admission.drain(graceMs))) {
    log.warn({ runs: active.size }, 'Cancelling the runs that did not end in time');
    active.cancelAll();
    await admission.drain(CANCEL_MS);
  }
}

async function open(settings: Settings, keys: RootKeys, assets: Assets, unlock: () => void): Promise<Server> {
  const log = await createLog(settings.logLevel);
  const store = await openWorkspace(settings, keys.encryptionKey, assets.examples, log);
  const app = createApp(settings, keys, assets, store, log);
  try {
    app.runtime.warm();
    const listener = await listen(app.api, settings);
    const shutDown = async (graceMs: number): Promise<void> => {
      await drain(app, log, graceMs);
      await listener.close();
      await release(app, store);
    };
    let closing: Promise<void> | undefined;
    return {
      url: listener.url,
      signInUrl: `${listener.url}/#key=${encodeURIComponent(keys.adminKey)}`,
      close: (graceMs = GRACE_MS) => (closing ??= shutDown(graceMs).finally(unlock)),
    };
  } catch (error) {
    await release(app, store);
    throw error;
  }
}

/** Resolves once runs can be served. The message of what it throws is for the operator. */
export async function startServer(settings: Settings, assets: Assets): Promise<Server> {
  const keys = prepareDataDir(settings);
  const unlock = lockWorkspace(settings);
  return open(settings, keys, assets, unlock).catch((error) => {
    unlock();
    throw error;
  });
}
