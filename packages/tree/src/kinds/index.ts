import type * as z from 'zod';
import { type JsonObject, textForm } from '../json.ts';
import { code } from './code.ts';
import type { AnyKindDefinition } from './definition.ts';
import { endCall } from './end-call.ts';
import { frontendRpc } from './frontend-rpc.ts';
import { handoff } from './handoff.ts';
import { http } from './http.ts';
import { condition } from './if.ts';
import { sendDtmf } from './send-dtmf.ts';
import { setVariable } from './set-variable.ts';
import { addMessage, generateReply, say } from './speech.ts';
import { transfer } from './transfer.ts';

/** Every kind. Elsewhere, ask its definition rather than switching on the kind. */
export const KINDS = {
  http,
  code,
  frontend_rpc: frontendRpc,
  if: condition,
  set_variable: setVariable,
  say,
  generate_reply: generateReply,
  add_message: addMessage,
  send_dtmf: sendDtmf,
  end_call: endCall,
  handoff,
  transfer,
};

export type Kind = keyof typeof KINDS;
export type ConfigOf<K extends Kind> = z.infer<(typeof KINDS)[K]['config']>;

type KindWhere<Definition> = { [K in Kind]: (typeof KINDS)[K] extends Definition ? K : never }[Kind];
/** The kinds that the host performs. */
export type EffectKind = KindWhere<{ isEffect: true }>;
/** The kinds whose config has no field. */
export type BareKind = KindWhere<{ config: { shape: Record<string, never> } }>;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && Object.hasOwn(KINDS, value);
}

/** The definition of an operation's kind, typed to take that operation's config. */
export function definitionOf({ kind }: { kind: Kind }): AnyKindDefinition {
  return KINDS[kind] as AnyKindDefinition;
}

/** What says most about an effect, from its resolved config: a line's text, a transfer's number. */
export function mainTextOf(kind: Kind, config: object): string {
  const { mainField } = definitionOf({ kind });
  return mainField ? textForm((config as JsonObject)[mainField]) : '';
}
