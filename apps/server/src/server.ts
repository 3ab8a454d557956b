import { type Assets, createApi } from './app.ts';
import { createLog } from './common/log.ts';
import type { Settings } from './common/settings.ts';
import { type Listener, listen } from './http/listen.ts';
import { createServices, type Services } from './services.ts';
import { prepareDataDir, type RootKeys } from './workspace/data-dir.ts';
import { lockWorkspace } from './workspace/lock.ts';
import { openWorkspace } from './workspace/open.ts';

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

async function release({ conversations, runtime, history, store }: Services): Promise<void> {
  await conversations.close();
  await runtime.close();
  await history.close();
  await store.close();
}

/** The port stays open while runs drain, because a run may be waiting for a reply. */
async function shutDown(services: Services, listener: Listener, graceMs: number): Promise<void> {
  const { admission, active, log } = services;
  services.conversations.stopEnding();
  if (active.size > 0) log.info({ runs: active.size }, 'Waiting for runs to end');
  if (!(await admission.drain(graceMs))) {
    log.warn({ runs: active.size }, 'Cancelling the runs that did not end in time');
    active.cancelAll();
    await admission.drain(CANCEL_MS);
  }
  await listener.close();
  await release(services);
}

async function open(settings: Settings, keys: RootKeys, assets: Assets, unlock: () => void): Promise<Server> {
  const log = await createLog(settings.logLevel);
  const store = await openWorkspace(settings, keys.encryptionKey, assets.examples, log);
  const services = createServices(settings, keys, store, log);
  try {
    services.runtime.warm();
    const listener = await listen(createApi(services, assets), settings);
    let closing: Promise<void> | undefined;
    return {
      url: listener.url,
      signInUrl: `${listener.url}/#key=${encodeURIComponent(keys.adminKey)}`,
      close: (graceMs = GRACE_MS) => (closing ??= shutDown(services, listener, graceMs).finally(unlock)),
    };
  } catch (error) {
    await release(services);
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
