// A shop's payments API: amounts in cents, 64-bit refund ids, and a 409 for an order that was refunded before.
import type { LoopbackApi } from '@optree/tree/testing';
import { type Endpoint, rest } from './rest.ts';

export const SHOP_KEY = 'shop-api-key';
const TOTALS: Record<string, number> = { 1001: 1999, 1002: 18_000, 1003: 92_050 };

export function startShop(api: LoopbackApi) {
  const refunds: string[] = [];
  const reviews: unknown[] = [];
  /** Lookups wait for `busy`. */
  const state = { busy: Promise.resolve() };

  function withKey(endpoint: Endpoint): Endpoint {
    return (call) => (call.headers['x-api-key'] === SHOP_KEY ? endpoint(call) : [403, { message: 'Forbidden' }]);
  }

  const route = api.route(
    rest({
      'GET /orders/*': withKey(async ({ id }) => {
        await state.busy;
        const total_cents = TOTALS[id];
        return total_cents ? [200, { id, total_cents }] : [404, { message: 'No such order' }];
      }),
      'POST /orders/*/refunds': withKey(({ id }) => {
        if (refunds.includes(id)) return [409, { message: 'Already refunded' }];
        refunds.push(id);
        return [201, '{"id": 9007199254740993, "status": "refunded"}'];
      }),
      'POST /reviews': withKey(({ body }) => [202, { ticket: `R-${reviews.push(JSON.parse(body))}` }]),
    }),
  );
  return { url: route.url, state, refunds, reviews };
}
