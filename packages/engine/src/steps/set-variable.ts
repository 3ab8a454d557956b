import { compileValue, type Json, Meter } from '@optree/tree';
import { KEPT, type View } from '../masking/views.ts';
import { type StepDefinition, tokensOf } from './step.ts';

export const setVariable: StepDefinition<'set_variable'> = (config) => {
  const { key, store } = config;
  const resolveValue = compileValue(config.value);
  const tokens = tokensOf('set_variable', config);
  return (run, step) => {
    const meter = new Meter();
    const value = run.resolve(resolveValue, meter);
    const masked = (form: View['form']): Json => {
      const roots = run.maskedRoots(tokens, form);
      return roots === run.roots ? value : resolveValue(roots, new Meter());
    };
    const told = masked('told');
    const kept = store === 'userdata' ? run.masker.value(masked('kept'), KEPT) : masked('kept');
    const entry = run.entry(store, key, value, meter.bytes, { told, kept });
    step.detail = { key, value: told, store };
    run.stores[store].expect([entry]);
    run.write(store, entry);
    step.published = [step.detail];
    return undefined;
  };
};
