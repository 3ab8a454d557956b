import type { Kind } from '@optree/tree';
import { code } from './code.ts';
import { effectStep, sendDtmf } from './effects.ts';
import { frontendRpc } from './frontend-rpc.ts';
import { http } from './http.ts';
import { condition } from './if.ts';
import { setVariable } from './set-variable.ts';
import type { StepDefinition } from './step.ts';
import { transfer } from './transfer.ts';

interface StepEntry<K extends Kind> {
  plan: StepDefinition<K>;
  /** The host performs it, so a test run only simulates it. */
  hosted?: true;
  /** Its detail holds request and response headers, whose credentials are hidden even in a run with no secret. */
  sendsRequests?: true;
}

export const STEPS: { [K in Kind]: StepEntry<K> } = {
  http: { plan: http, sendsRequests: true },
  code: { plan: code, sendsRequests: true },
  frontend_rpc: { plan: frontendRpc, hosted: true },
  if: { plan: condition },
  set_variable: { plan: setVariable },
  say: { plan: effectStep('say'), hosted: true },
  generate_reply: { plan: effectStep('generate_reply'), hosted: true },
  add_message: { plan: effectStep('add_message'), hosted: true },
  send_dtmf: { plan: sendDtmf, hosted: true },
  end_call: { plan: effectStep('end_call'), hosted: true },
  handoff: { plan: effectStep('handoff'), hosted: true },
  transfer: { plan: transfer, hosted: true },
};
