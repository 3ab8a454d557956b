import type { RunOutcome } from '@optree/runtime';
import { getIn, type Json, type JsonObject, jsonEqual, mapValues, setOwn } from '@optree/tree';

/** What a conversation carries from one run to the next. */
export interface Memory {
  userdata: JsonObject;
  /** The credentials that its runs obtained. */
  hidden: string[];
  /** The masked form of each `userdata` value that holds one. */
  masked: JsonObject;
}

type Outcome = Pick<RunOutcome, 'userdataWritten' | 'hidden'> & Record<'live' | 'result', { userdata: JsonObject }>;

/** A tool that signs in on every call would otherwise make each later run slower. */
export const MAX_HIDDEN = 100;

function stillWorthHiding(hidden: string[], userdata: JsonObject): string[] {
  if (hidden.length <= MAX_HIDDEN) return hidden;
  const kept = JSON.stringify(userdata);
  return hidden.filter(
    (text, index) => index >= hidden.length - MAX_HIDDEN || kept.includes(JSON.stringify(text).slice(1, -1)),
  );
}

/** Lays only the keys that a run wrote over the memory, so parallel runs merge. Gives `undefined` if nothing is new. */
export function remember(memory: Memory, { userdataWritten, hidden, live, result }: Outcome): Memory | undefined {
  const written = userdataWritten.filter((key) => !jsonEqual(getIn(memory.userdata, [key]), live.userdata[key]));
  const learned = hidden.filter((text) => !memory.hidden.includes(text));
  if (written.length === 0 && learned.length === 0) return undefined;
  const userdata = { ...memory.userdata };
  const masked = { ...memory.masked };
  for (const key of written) {
    setOwn(userdata, key, live.userdata[key] as Json);
    delete masked[key];
  }
  for (const [key, shown] of hidden.length > 0 ? Object.entries(result.userdata) : []) {
    const real = getIn(userdata, [key]);
    if (!jsonEqual(shown, real) && jsonEqual(real, live.userdata[key])) setOwn(masked, key, shown);
  }
  return { userdata, masked, hidden: stillWorthHiding([...memory.hidden, ...learned], userdata) };
}

/** The `userdata` for whoever only reads the conversation. */
export function maskedUserdata({ userdata, masked }: Memory): JsonObject {
  return mapValues(userdata, (value, key) => getIn(masked, [key]) ?? value);
}
