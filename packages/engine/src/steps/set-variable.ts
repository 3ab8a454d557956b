import { compileValue, Meter } from '@optree/tree';
import type { StepDefinition } from './step.ts';

export const setVariable: StepDefinition<'set_variable'> = ({ key, value: template, store }) => {
  const resolveValue = compileValue(template);
  return (run, step) => {
    const meter = new Meter();
    const entry = run.entry(store, key, run.resolve(resolveValue, meter), meter.bytes);
    step.detail = { key, value: entry.value, store };
    run.stores[store].expect([entry]);
    run.stores[store].set(entry);
    step.published = [step.detail];
    return undefined;
  };
};
