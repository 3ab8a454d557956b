import { expect, it } from 'vitest';
import { acceptOutcome } from './accept.ts';

const accept = (expect, result) => acceptOutcome({ expect }, { effects: [], responses: [], steps: [], ...result });

it('takes the new values of what was checked, and checks no more', () => {
  const expected = { ok: true, effects: [{ kind: 'say', text: 'a' }], userdata: { gone: 1, kept: 1 } };
  const effects = [{ kind: 'say', text: 'b', wait_for_playback: false }, { kind: 'end_call' }];
  expect(accept(expected, { ok: true, duration_ms: 3, effects, userdata: { kept: 2, other: 3 } })).toEqual({
    ok: true,
    effects: [{ kind: 'say', text: 'b' }, { kind: 'end_call' }],
    userdata: { kept: 2 },
  });
});

it('takes an effect of another kind whole, and never expects nothing', () => {
  const effects = [{ kind: 'send_dtmf', digits: '1' }];
  expect(accept({ effects: [{ kind: 'say', text: 'a' }] }, { effects })).toEqual({ effects });
  expect(accept({ typo: 1 }, { ok: false })).toEqual({ ok: false });
});
