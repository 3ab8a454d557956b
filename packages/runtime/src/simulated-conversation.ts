import { type ConversationPort, getIn, type Mocks } from '@optree/tree';

/** Stands in for the host in a test run. */
export function simulatedConversation(mocks: Mocks | null | undefined): ConversationPort {
  return {
    simulated: true,
    perform(effect) {
      if (effect.kind === 'transfer') return mocks?.transfer ?? 'connected';
      if (effect.kind !== 'frontend_rpc') return undefined;
      const answer = getIn(mocks?.rpc, [effect.method]);
      return answer === undefined ? {} : answer;
    },
  };
}
