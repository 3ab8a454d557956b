import ivm from 'isolated-vm';
import { bootstrapSource } from '../isolate/bootstrap.ts';
import type { SendToHost } from '../isolate/host.ts';
import type { ChildLimits } from '../protocol.ts';

/** Gives a new context its `console` and `fetch`, and returns the way into it. */
export type Installer = (isolate: ivm.Isolate, context: ivm.Context, send: SendToHost) => ivm.Reference;

export function createInstaller(limits: ChildLimits): Installer {
  const source = bootstrapSource(limits);
  // Compiling costs more than most scripts do. The cache is of our own code, made before any script has run.
  let cachedData: ivm.ExternalCopy<ArrayBuffer> | undefined;

  return (isolate, context, send) => {
    const script = isolate.compileScriptSync(source, cachedData ? { cachedData } : { produceCachedData: true });
    cachedData ??= (script as ivm.CachedDataResult).cachedData;
    const bootstrap = script.runSync(context, { reference: true, release: true });
    const senders = [new ivm.Callback(send), new ivm.Callback(send, { ignored: true })];
    const entry = bootstrap.applySync(undefined, senders, { result: { reference: true } });
    bootstrap.release();
    return entry;
  };
}
