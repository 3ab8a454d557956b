// The names under which credentials travel. A name that could as well hold a caller's data is left out.

const ALWAYS =
  '(?:access|refresh|id|auth|api|bearer|session)-token|(?:client|api)-secret|(?:api|secret|private)-key|jwt';

/** A `-` in the pattern stands for `-`, `_` or nothing. */
function matcher(pattern: string): (name: string) => boolean {
  const expression = new RegExp(pattern.replaceAll('-', '[-_]?'), 'i');
  return (name) => expression.test(name);
}

/** A key of an answer, of `userdata` or of `vars`. */
export const isCredentialKey = matcher(`^(?:${ALWAYS})$`);

export const isCredentialField = matcher(`^(?:${ALWAYS}|password|passwd|assertion)$`);

export const isCredentialParameter = matcher(`^(?:${ALWAYS}|password|passwd|token|auth|secret|access-key|sig)$`);

export const isCredentialHeader = matcher(
  '^(?!.*(?:idempotency|page|continuation|sync)).*(?:authorization|authentication|auth|cookie|token|secret|password' +
    '|jwt|session|session-id|(?:^|^x|api|access|auth|app|secret|private|session|subscription|functions)-key)$',
);

/** A name inside what is a credential already: a cookie, or a field of a secret. */
export const isCredentialPart = matcher('sess|sid$|token$|auth$|jwt|secret|pass|pwd|key$|^pin$|^sig|credential');
