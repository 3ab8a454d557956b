import type { Effect, EffectKind, EffectOf } from '@optree/tree';

export interface EffectText {
  /** What happens, where the quoted words alone do not say it. */
  note?: string;
  words?: string | null;
}

const TEXTS: { [K in EffectKind]: (effect: EffectOf<K>) => EffectText } = {
  say: ({ text }) => (text.trim() ? { words: text } : { note: 'An empty line: its template resolved to nothing' }),
  generate_reply: ({ instructions }) => ({ note: 'The model phrases a line from', words: instructions }),
  add_message: ({ text }) => ({ note: 'Unspoken, added to the model’s context', words: text }),
  send_dtmf: ({ digits }) => ({ note: 'Keypad tones', words: digits }),
  end_call: () => ({ note: 'The call ends' }),
  handoff: ({ agent_name, message }) => ({ note: `Handed to ${agent_name ?? 'another agent'}`, words: message }),
  transfer: ({ destination }) => ({ note: `Transfer to ${destination}` }),
  frontend_rpc: ({ method }) => ({ note: `The page runs ${method}` }),
};

export function describeEffect(effect: Effect): EffectText {
  return (TEXTS[effect.kind] as (effect: Effect) => EffectText)(effect);
}
