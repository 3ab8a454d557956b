// Checks each token against what is in scope.

import { defaultOf } from '../formats.ts';
import type { Finding, IssueFix, Known } from '../issue.ts';
import { nearest } from '../nearest.ts';
import type { Read } from '../reads.ts';
import type { Scope } from '../scope.ts';
import { SYSTEM_VARS } from '../system-vars.ts';
import { ROOTS, type Root, type Token, withPath } from '../template.ts';
import { shorten } from '../wording.ts';
import { brokenRule, repairToken } from './malformed.ts';

/** A suggestion looks at every name in scope, so only the first few wrong tokens get one. */
const MAX_SUGGESTIONS = 50;
const QUOTED_LENGTH = 80;
const systemVars: ReadonlySet<string> = new Set(SYSTEM_VARS);

type Names = Pick<ReadonlySet<string>, 'has' | 'keys'>;

export class TokenChecker {
  readonly #scope: Scope;
  readonly #names: Partial<Record<Root, Names>>;
  #suggestions = 0;

  constructor(scope: Scope, known: Known | undefined) {
    const { args, tooldata, userdata } = scope;
    this.#scope = scope;
    this.#names = { args, tooldata, userdata, system_vars: systemVars, secrets: known?.secrets };
  }

  #rootOf(name: string): Root | undefined {
    return ROOTS.find((root) => this.#names[root]?.has(name));
  }

  /** The same key under another root, or the nearest key under this one. */
  #meant(read: Read): string | undefined {
    const [key, ...rest] = read.path;
    if (++this.#suggestions > MAX_SUGGESTIONS) return undefined;
    const elsewhere = this.#rootOf(key);
    if (elsewhere) return withPath(read, elsewhere, [key, ...rest]);
    const near = nearest(key, this.#names[read.root]?.keys() ?? []);
    return near === undefined ? undefined : withPath(read, read.root, [near, ...rest]);
  }

  #unknown(read: Read, severity: Finding['severity'], problem: string, fix?: IssueFix): Finding {
    const { field, raw } = read;
    const meant = this.#meant(read);
    const fixes: IssueFix[] = meant ? [{ type: 'replace_token', from: raw, to: meant }] : [];
    if (fix) fixes.push(fix);
    const message = `${field} reads ${raw}, ${problem}${meant ? ` Did you mean ${meant}?` : ''}`;
    return { severity, field, message, token: raw, ...(fixes.length > 0 && { fixes }) };
  }

  malformed({ field, raw }: { field: string; raw: string }): Finding {
    const quoted = shorten(raw, QUOTED_LENGTH);
    const meant = quoted === raw ? repairToken(raw, (name) => this.#rootOf(name)) : undefined;
    const message = `${field} holds ${quoted}, which is not a valid token. ${meant ? `Did you mean ${meant}? ` : ''}${brokenRule(raw)}`;
    const fixes: IssueFix[] = meant && raw.endsWith('}}') ? [{ type: 'replace_token', from: raw, to: meant }] : [];
    return { severity: 'error', field, message, token: raw, ...(fixes.length > 0 && { fixes }) };
  }

  /** `tested` is the token whose existence the operation tests. */
  read(read: Read, tested: Token | undefined): Finding | undefined {
    const { root, field, raw } = read;
    const [name] = read.path;
    const hasDefault = defaultOf(read) !== undefined;
    if (this.#names[root]?.has(name) === false) {
      switch (root) {
        case 'args':
          return this.#unknown(read, 'error', `but the tool has no argument ${name}. Add it to the arguments.`, {
            type: 'declare_argument',
            name,
          });
        case 'tooldata':
          return this.#unknown(
            read,
            'error',
            `but nothing before it on this path writes ${name}. Publish or set it first.`,
          );
        case 'userdata':
          if (hasDefault) return undefined;
          return this.#unknown(
            read,
            'warning',
            `which this tool has not written. It is empty unless the host or an earlier tool set ${name}.`,
          );
        case 'secrets':
          return this.#unknown(read, 'error', `but there is no secret named ${name}. Create it under Secrets.`, {
            type: 'create_secret',
            name,
          });
        default:
          return this.#unknown(read, 'error', `but system_vars has only ${SYSTEM_VARS.join(', ')}.`);
      }
    }
    const binding = root === 'tooldata' || root === 'userdata' ? this.#scope[root].get(name) : undefined;
    if (!binding?.mayBeEmpty || hasDefault || (tested?.root === root && tested.path[0] === name)) return undefined;
    const message = `${field} reads ${raw}, which is empty if operation ${binding.writer} fails and continues. Test that it exists first, or give it a default.`;
    return { severity: 'warning', field, message, token: raw };
  }
}
