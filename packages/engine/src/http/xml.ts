import { getIn, type Json, textForm, valueAt, XML_TEXT } from '@optree/tree';

/** The reason that a SOAP 1.1 or 1.2 fault gives, if the answer is one. */
export function soapFault(answer: Json): string | undefined {
  const fault = getIn(answer, ['Envelope', 'Body', 'Fault']);
  if (fault === undefined) return undefined;
  const reason = getIn(fault, ['faultstring']) ?? valueAt(fault, ['Reason', 'Text', '0']);
  return textForm(valueAt(reason, [XML_TEXT])) || 'no reason given';
}
