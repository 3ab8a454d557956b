// `pg` reads `sslmode` in its own way, and never falls back. This reads it as libpq does.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate } from 'node:tls';
import pg from 'pg';

type Env = Readonly<Record<string, string | undefined>>;

/** Whether each attempt to connect uses TLS, in order. */
const ATTEMPTS = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);

function readSetting(name: string, file: string | undefined): Buffer | undefined {
  try {
    return file ? readFileSync(file) : undefined;
  } catch (error) {
    throw new Error(`The database's ${name} cannot be read: ${(error as Error).message}.`);
  }
}

/** Unlike Node, libpq also matches an IP address against the common name of a certificate that lists no address. */
function checkName(host: string, certificate: PeerCertificate): Error | undefined {
  const isNamed = certificate.subject?.CN === host && !/^(?:IP Address|DNS):/.test(certificate.subjectaltname ?? '');
  return isNamed ? undefined : checkServerIdentity(host, certificate);
}

function verification(mode: string, rootFile: string | undefined): ConnectionOptions {
  if (rootFile === 'system' && mode !== 'verify-full') {
    throw new Error(`The database's sslrootcert=system needs sslmode=verify-full, not ${mode}.`);
  }
  const ca = rootFile === 'system' ? undefined : readSetting('sslrootcert', rootFile);
  if (mode === 'verify-full') return { ca, checkServerIdentity: checkName };
  if (ca) return { ca, checkServerIdentity: () => undefined };
  if (mode === 'verify-ca') throw new Error("The database's sslmode=verify-ca needs sslrootcert, the file of its CA.");
  return { rejectUnauthorized: false };
}

/** The ways to connect to `url`, in the order to try them. Throws if its TLS settings cannot be used. */
export function connectionAttempts(url: string, env: Env = process.env): pg.ClientConfig[] {
  const [address, ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const take = (name: string): string | undefined => {
    const value = parameters.get(name) || env[`PG${name.toUpperCase()}`];
    parameters.delete(name);
    return value || undefined;
  };
  const [givenMode, givenRoot, certFile, keyFile, ssl] = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'ssl'].map(
    take,
  );
  const mode = givenMode ?? (givenRoot === 'system' || ssl === 'true' || ssl === '1' ? 'verify-full' : 'prefer');
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new Error(`The database's sslmode must be one of ${[...ATTEMPTS.keys()].join(', ')}, not ${mode}.`);

  const connectionString = `${address}?${parameters}`;
  const isUnixSocket = new pg.Client({ connectionString }).host.startsWith('/');
  if (mode === 'disable' || isUnixSocket) return [{ connectionString, ssl: false }];
  const rootFile = givenRoot ?? [join(env.HOME ?? homedir(), '.postgresql', 'root.crt')].find(existsSync);
  const tls = {
    ...verification(mode, rootFile),
    cert: readSetting('sslcert', certFile),
    key: readSetting('sslkey', keyFile),
  };
  return attempts.map((usesTls) => ({ connectionString, ssl: usesTls && tls }));
}
