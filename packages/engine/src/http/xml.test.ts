import { readXml } from '@optree/tree';
import { expect, it } from 'vitest';
import { soapFault } from './xml.ts';

it.each([
  [
    '<s:Fault><faultcode>s:Client</faultcode><faultstring xml:lang="en">No such order</faultstring></s:Fault>',
    'No such order',
  ],
  ['<s:Fault><s:Reason><s:Text xml:lang="en">Busy</s:Text></s:Reason></s:Fault>', 'Busy'],
  ['<s:Fault><s:Reason><s:Text>Busy</s:Text><s:Text>Besetzt</s:Text></s:Reason></s:Fault>', 'Busy'],
  ['<Result>Fault</Result>', undefined],
])('finds the reason of a SOAP fault in %s', (body, reason) => {
  expect(soapFault(readXml(`<s:Envelope xmlns:s="u"><s:Body>${body}</s:Body></s:Envelope>`))).toBe(reason);
});
