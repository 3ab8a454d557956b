import { KEPT } from '../masking/views.ts';
import { compileConfig, milliseconds, type StepDefinition } from './step.ts';

export const frontendRpc: StepDefinition<'frontend_rpc'> = (config) => {
  const resolveConfig = compileConfig('frontend_rpc', { ...config, payload: config.payload ?? null });
  return async (run, step) => {
    const resolved = resolveConfig(run, 'told');
    step.detail = resolved;
    // The page may need a credential that the run obtained for it, but never a secret.
    const effect = {
      kind: 'frontend_rpc',
      ...resolved,
      payload: run.masker.value(resolveConfig(run, 'kept').payload ?? null, KEPT),
    } as const;
    const reply = await run.ports.conversation.perform(effect, milliseconds(config.timeout), run.options.signal);
    const result = run.resolve((_roots, meter) => meter.measure(reply ?? null));
    step.detail = { ...resolved, result };
    return result;
  };
};
