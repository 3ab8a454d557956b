// Makes the files beside it with a built Optree 0.1.0. See README.md.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { http, keeps, op, say, script, set, takes, when } from '@optree/tree/testing';
import { startPostgres } from '../postgres.ts';

const bin = process.argv[2] as string;
const dataDir = mkdtempSync(join(tmpdir(), 'optree-version-1-'));
const keys = { OPTREE_ADMIN_KEY: 'an-admin-key-for-tests-0123456789abcdef', OPTREE_ENCRYPTION_KEY: '01'.repeat(32) };
const env = { ...keys, OPTREE_DATA_DIR: dataDir, OPTREE_PORT: '0', OPTREE_LOG_LEVEL: 'silent' };

const clinic = createServer(({ url }, response) => {
  response.writeHead(url === '/down' ? 500 : 200, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ patient: { name: 'Ingrid Plaintext' }, access_token: 'login-token-55ab' }));
}).listen(0, '127.0.0.1');
await once(clinic, 'listening');
const host = `127.0.0.1:${(clinic.address() as AddressInfo).port}`;

const server = spawn(process.execPath, [bin, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());
const url = /(http\S+)\/#key=/.exec(`${await once(server.stdout, 'data')}`)?.[1];

type Answer = Record<'id' | 'key' | 'run_id' | 'page_token', string> & { items: Answer[]; versions: { version: 1 }[] };
async function api(method: string, path: string, body?: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${keys.OPTREE_ADMIN_KEY}` };
  const response = await fetch(`${url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return (await response.json()) as Answer;
}
const post = (path: string, body: object = {}) => api('POST', path, body);
async function publish(table: string, draft: object): Promise<string> {
  const { id } = await post(`/${table}`, draft);
  await post(`/${table}/${id}/publish`);
  return id;
}
const tool = async (name: string, operations: object[], fields: object = {}) => ({
  tool_id: await publish('tools', { name, description: `Does ${name}.`, operations, ...fields }),
});

for (const { id } of (await api('GET', '/tools')).items) await api('DELETE', `/tools/${id}`);
await api('PATCH', '/settings', { allow_hosts: [host], run_retention_days: 30, history_max_mb: 200 });
await post('/secrets', { name: 'CLINIC_KEY', value: 'sk_live_7Hq2Zp0Lw9Xc4Vb', hosts: ['127.0.0.1'] });
await post('/secrets', { name: 'PIN', value: '4821' });
const runtimeKey = (await post('/keys', { name: 'Phone line', role: 'runtime' })).key;
const viewerKey = (await post('/keys', { name: 'Support', role: 'viewer' })).key;

const lookUp = await tool('look_up', [
  http(
    `http://${host}/patients`,
    { query: { phone: '{{system_vars.human_phone_number}}' }, headers: { 'X-Key': '{{secrets.CLINIC_KEY}}' } },
    { publish_fields: ['patient.name', 'access_token'].map((path) => ({ path, store: 'userdata' })) },
  ),
  http(`http://${host}/down`, {}, { background_execution: true }),
  script('console.log("seen"); return { letters: input.userdata.name.length };', keeps('letters')),
  op('say', { text: 'Hello {{userdata.name}}.', wait_for_playback: null }),
]);
const book = await tool(
  'book',
  [
    set('day', '{{args.day}}', 'userdata'),
    set('fixed', null),
    when('{{args.day}}', 'eq', 'sunday', [say('Closed.')], [say('{{userdata.name}}, {{args.day}} it is.')]),
  ],
  { ...takes('day'), tests: [{ name: 'Sunday', arguments: { day: 'sunday' }, expect: { ok: true } }] },
);
const dial = await tool('dial', [op('send_dtmf', { digits: '{{secrets.PIN}}#' })]);
const greet = await tool('greet', [op('add_message', { text: 'This is {{vars.clinic}}.' })]);
const leave = await tool('leave', [op('generate_reply', { instructions: 'Say goodbye.' }), op('end_call', null)]);
const forward = await tool('forward', [op('transfer', { destination: '+4755500000' })]);
const task = await publish('tasks', { name: 'verify', tools: [dial] });
await publish('agents', { name: 'billing', tools: [leave] });
const toBilling = await tool('to_billing', [op('handoff', { agent_name: 'billing' })]);
await publish('agents', {
  name: 'front_desk',
  timezone: 'Europe/Oslo',
  vars: { clinic: 'Nordlys' },
  tools: [lookUp, book, forward, toBilling],
  tasks: [{ task_id: task }],
  on_enter: greet,
});
await api('PATCH', '/tools/book', { operations: [say('Second version: {{args.day}}.')] });
await post('/tools/book/publish', { changelog: 'Shorter.' });
await api('PATCH', '/tools/book', { description: 'A draft, with a \0 and an å.' });
await post('/agents', { name: 'unpublished' });

const caller = { agent_id: 'front_desk', channel: 'phone', keypad: true, human_phone_number: '+4755509871' };
const { id: open, page_token } = await post('/conversations', { ...caller, userdata: { note: 'Plaintext note' } });
const calls = [];
for (const request of [
  { tool: 'look_up', call_id: 'call_1' },
  { tool: 'book', arguments: { day: 'friday' }, call_id: 'call_2' },
  { tool: 'dial', task: 'verify', call_id: 'call_3' },
  { tool: 'book', arguments: {}, call_id: 'call_4' },
]) {
  calls.push({ request, answer: await post(`/conversations/${open}/calls`, request) });
}
const { id: ended } = await post('/conversations', caller);
for (const name of ['forward', 'to_billing', 'leave']) await post(`/conversations/${ended}/calls`, { tool: name });

await post('/tools/book/invoke', { arguments: { day: 'Plaintext day' } });
await tool('deleted', [say('Gone.')]);
await post('/tools/deleted/invoke');
await api('DELETE', '/tools/deleted');
await post('/tools/look_up/run', { human_phone_number: '+4755509871' });
await post('/tools', {
  name: 'never_published',
  operations: [
    op('frontend_rpc', { method: 'cart' }, keeps('total')),
    http('https://shop.example/Plaintext-tree', {}, { on_error: 'continue' }),
    script('throw new Error("No Plaintext here");'),
  ],
});
const mocks = { rpc: { cart: { total: 19.9 } }, http: [{ url: 'https://shop.example/*', status: 404 }] };
for (const _ of [1, 2]) await post('/tools/never_published/run', { channel: 'web', mocks });
await sleep(1000);

const reads: Record<string, Answer> = {};
const read = async (path: string) => (reads[`/v1${path}`] = await api('GET', path));
for (const path of ['/settings', '/secrets', '/keys', `/conversations/${open}`, `/conversations/${ended}`]) {
  await read(path);
}
for (const table of ['tools', 'agents', 'tasks']) {
  for (const { id } of (await read(`/${table}`)).items) {
    const { versions } = await read(`/${table}/${id}`);
    if (table === 'tools') for (const { version } of versions) await read(`/tools/${id}/versions/${version}`);
  }
}
await read(`/tools/${book.tool_id}/agents`);
for (const { run_id } of (await read('/runs')).items) await read(`/runs/${run_id}`);
for (const filter of ['mode=test', 'ok=false', `tool_id=${book.tool_id}`, `conversation_id=${open}`]) {
  await read(`/runs?${filter}`);
}
server.kill();
await once(server, 'exit');
clinic.close();

const write = (name: string, text: string) => writeFileSync(join(import.meta.dirname, name), text);
const facts = { made_at: Date.now(), env: keys, runtimeKey, viewerKey, conversation: open, page_token, calls, reads };
write('answers.json', JSON.stringify(facts));
write('sqlite.sql', `${execFileSync('sqlite3', [join(dataDir, 'optree.db'), '.dump'])}`);

const postgres = await startPostgres();
const database = await postgres.createDatabase();
execFileSync(process.execPath, [bin, 'copy-to', database], { env });
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', database]);
// Comments, psql's own commands and session settings are left out, so that any client and version can load it.
write('postgres.sql', `${dump}`.replace(/^(?:--.*|\\.*|SET .*|SELECT pg_catalog.*|)\n/gm, ''));
await postgres.stop();
rmSync(dataDir, { recursive: true });
