import type { Kind } from '@optree/tree';
import type { ComponentType } from 'react';
import type { FormProps } from '../../document/form.ts';
import { EndCallForm, SendDtmfForm, TransferForm } from './call.tsx';
import { CodeForm } from './code.tsx';
import { FrontendRpcForm } from './frontend-rpc.tsx';
import { HandoffForm } from './handoff.tsx';
import { HttpForm } from './http.tsx';
import { IfForm } from './if.tsx';
import { SetVariableForm } from './set-variable.tsx';
import { AddMessageForm, GenerateReplyForm, SayForm } from './speech.tsx';

/** Each kind's form, which has a control for every field of its config. */
export const FORMS: { [K in Kind]: ComponentType<FormProps<K>> } = {
  http: HttpForm,
  code: CodeForm,
  frontend_rpc: FrontendRpcForm,
  if: IfForm,
  set_variable: SetVariableForm,
  say: SayForm,
  generate_reply: GenerateReplyForm,
  add_message: AddMessageForm,
  send_dtmf: SendDtmfForm,
  end_call: EndCallForm,
  handoff: HandoffForm,
  transfer: TransferForm,
};
