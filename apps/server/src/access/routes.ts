import type { KeyInfo, Role, Session } from '@optree/client';
import type { Log } from '../common/log.ts';
import type { Api } from '../http/api.ts';
import { HttpError, notFound } from '../http/errors.ts';
import type { Gate } from './gate.ts';
import { hashKey, newKey } from './key-text.ts';
import { refuseCrossOrigin } from './origin.ts';
import type { KeyRecord, Store } from './queries.ts';
import { SignInLimit } from './sign-in-limit.ts';

function keyInfo({ id, name, role, created_at }: KeyRecord): KeyInfo {
  return { id, name, role: role as Role, created_at };
}

function sessionOf({ name, role }: Session): Session {
  return { name, role };
}

export function sessionRoutes(api: Api, gate: Gate, log: Log): void {
  const limit = new SignInLimit();

  api.on('POST /v1/session', async ({ body, incoming, outgoing }) => {
    refuseCrossOrigin(incoming.headers);
    const caller = await gate.keys.byKey(body.key.trim());
    if (!caller) {
      const address = incoming.socket.remoteAddress ?? '';
      if (limit.fail(address, Date.now())) {
        throw new HttpError('too_many_sign_ins');
      }
      log.warn({ address }, 'A sign-in failed');
      throw new HttpError('key_invalid');
    }
    outgoing.setHeader('set-cookie', await gate.sessions.start(incoming.headers, caller.keyHash));
    return sessionOf(caller);
  });

  api.on('GET /v1/session', ({ caller }) => sessionOf(caller));

  api.on('DELETE /v1/session', async ({ incoming, outgoing }) => {
    refuseCrossOrigin(incoming.headers);
    outgoing.setHeader('set-cookie', await gate.sessions.end(incoming.headers));
    return {};
  });
}

export function keyRoutes(api: Api, store: Store): void {
  api.on('POST /v1/keys', async ({ body }) => {
    const key = newKey();
    return { ...keyInfo(await store.keys.create({ ...body, hash: hashKey(key) })), key };
  });

  api.on('GET /v1/keys', async ({ query }) => {
    const { items, has_more } = await store.keys.list(query);
    return { items: items.map(keyInfo), has_more };
  });

  api.on('DELETE /v1/keys/{id}', async ({ params: { id } }) => {
    if (!(await store.keys.delete(id))) throw notFound('key', id);
    return { id, deleted: true };
  });
}
