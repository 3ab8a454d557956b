// A clinic's scheduling API: OAuth tokens that expire, slots in UTC and in pages, and a 409 for a slot that has gone.
import type { LoopbackApi } from '@optree/tree/testing';
import { type Endpoint, rest } from './rest.ts';

export const CLINIC_SECRET = 'clinic-client-secret';
export const PATIENT = '+13125550142';
const PAGE_SIZE = 2;
const REQUESTS_PER_TOKEN = 6;

export function startClinic(api: LoopbackApi) {
  const tokens = new Map<string, number>();
  const booking = { id: 'B-1042', doctor: 'Dr Okafor', starts_at: '2027-03-10T15:00:00Z' };
  // Chicago's clocks go forward on 14 March.
  const starts = ['12T15:00', '12T20:30', '15T14:00', '15T19:30', '16T14:00'];
  const slots = starts.map((at, index) => ({ id: `S${index + 1}`, starts_at: `2027-03-${at}:00Z` }));

  function signedIn(endpoint: Endpoint): Endpoint {
    return (call) => {
      const token = call.headers.authorization?.replace('Bearer ', '') ?? '';
      const left = tokens.get(token) ?? 0;
      tokens.set(token, left - 1);
      return left > 0 ? endpoint(call) : [401, { error: 'token_expired' }];
    };
  }

  function take(id: string) {
    const index = slots.findIndex((slot) => slot.id === id);
    return index < 0 ? undefined : slots.splice(index, 1)[0];
  }

  const state = { secret: CLINIC_SECRET };
  const route = api.route(
    rest({
      'POST /oauth/token'({ body }) {
        if (new URLSearchParams(body).get('client_secret') !== state.secret)
          return [401, { error: 'invalid_client', error_description: 'The client secret was revoked.' }];
        const access_token = crypto.randomUUID();
        tokens.set(access_token, REQUESTS_PER_TOKEN);
        return [200, { access_token, token_type: 'Bearer' }];
      },
      'GET /bookings/next': signedIn(({ query }) =>
        query.get('phone') === PATIENT ? [200, { booking }] : [404, { error: 'no_booking' }],
      ),
      'GET /slots': signedIn(({ query }) => {
        const from = Number(query.get('cursor'));
        const to = from + PAGE_SIZE;
        return [200, { slots: slots.slice(from, to), next_cursor: to < slots.length ? `${to}` : null }];
      }),
      'PATCH /bookings/*': signedIn(({ id, body }) => {
        if (id !== booking.id) return [404, { error: 'no_booking' }];
        const slot = take(JSON.parse(body).slot_id);
        if (!slot) return [409, { error: 'slot_taken' }];
        booking.starts_at = slot.starts_at;
        return [200, { booking }];
      }),
    }),
  );
  return { url: route.url, state, booking, take };
}
