// A CRM: contacts by phone number, and a log of calls.
import type { LoopbackApi } from '@optree/tree/testing';
import { PATIENT } from './clinic-api.ts';
import { rest } from './rest.ts';

export function startCrm(api: LoopbackApi) {
  const calls: unknown[] = [];
  const route = api.route(
    rest({
      'GET /contacts/*': ({ id }) =>
        id === PATIENT ? [200, { contact: { id: 77, first_name: 'Zoë' } }] : [404, { error: 'not_found' }],
      'POST /calls'({ body }) {
        calls.push(JSON.parse(body));
        return [204];
      },
    }),
  );
  return { url: route.url, calls };
}
