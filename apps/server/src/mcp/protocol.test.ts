import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainCallOf } from './plain-call.ts';
import { answer, answerBySdk } from './protocol.ts';

const offer = {
  list: async () => [],
  call: async (name) => (name === 'greet' ? { content: [{ type: 'text', text: 'Hi.' }], isError: false } : undefined),
};
const envelope = (version) => ({
  'io.modelcontextprotocol/protocolVersion': version,
  'io.modelcontextprotocol/clientCapabilities': {},
});
const COMMON = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const ERAS = [
  { headers: { ...COMMON, 'mcp-protocol-version': '2025-11-25' }, params: {} },
  {
    headers: { ...COMMON, 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': 'greet' },
    params: { _meta: envelope('2026-07-28') },
  },
];
const changes = {
  headers: [
    { 'mcp-protocol-version': undefined },
    ...['2025-06-18', '2026-07-28', '2099-01-01', '1999'].map((version) => ({ 'mcp-protocol-version': version })),
    ...[undefined, 'other'].flatMap((value) => [{ 'mcp-method': value }, { 'mcp-name': value }]),
    { 'content-type': 'text/plain' },
  ],
  params: [
    { name: 'other' },
    { name: 1 },
    { arguments: [] },
    { arguments: null },
    { arguments: { a: 1 } },
    { _meta: envelope('2099-01-01') },
    { _meta: 1 },
    { _meta: { ...envelope('2026-07-28'), 'io.modelcontextprotocol/clientCapabilities': 1 } },
    { _meta: { ...envelope('2026-07-28'), 'io.modelcontextprotocol/clientInfo': {} } },
    { _meta: { progressToken: 1 } },
    { requestState: 1 },
  ],
  body: [{ id: 'text' }, { id: undefined }, { id: null }, { jsonrpc: '1.0' }, { extra: 1 }],
};
const perhaps = (choices) => fc.oneof(fc.constant({}), fc.constantFrom(...choices));

function requestOf(era, change = {}) {
  const params = { name: 'greet', ...era.params, ...change.params };
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params, ...change.body };
  const sent = JSON.parse(JSON.stringify({ headers: { ...era.headers, ...change.headers }, body }));
  return { ...sent, request: () => new Request('http://127.0.0.1/mcp', { method: 'POST', headers: sent.headers }) };
}

async function read(response) {
  const text = await response.text();
  return [response.status, text && JSON.parse(/^data: (.*)$/m.exec(text)?.[1] ?? text)];
}

test('a plain call of either era needs no server of the SDK', () => {
  const calls = ERAS.map((era) => requestOf(era)).map(({ headers, body }) => plainCallOf(headers, body));
  expect(calls).toEqual([false, true].map((modern) => ({ name: 'greet', modern })));
});

test('a call, sound or not, is answered as the SDK answers it', async () => {
  const change = fc.record({
    headers: perhaps(changes.headers),
    params: perhaps(changes.params),
    body: perhaps(changes.body),
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...ERAS), change, async (...parts) => {
      const { headers, body, request } = requestOf(...parts);
      expect(await read(await answer(request(), headers, body, offer))).toEqual(
        await read(await answerBySdk(request(), body, offer)),
      );
    }),
    { numRuns: 600 },
  );
});
