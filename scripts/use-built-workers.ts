// Makes the unit tests start threads and sandbox processes from the build. From source, each one first loads Node's
// type stripper, which is a third of what it costs to start a server.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';

const manifest = new URL('../apps/cli/dist/package.json', import.meta.url);
const workers = new Map<string, string>(Object.entries(JSON.parse(readFileSync(manifest, 'utf8')).imports));

registerHooks({
  resolve(specifier, context, nextResolve) {
    const file = workers.get(specifier);
    return file ? { url: new URL(file, manifest).href, shortCircuit: true } : nextResolve(specifier, context);
  },
});
