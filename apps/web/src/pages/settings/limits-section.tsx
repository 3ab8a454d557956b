import type { WorkspaceSettings } from '@optree/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../../api/client.ts';
import { reasonsOf, refusalOf } from '../../api/refusals.ts';
import { useRole } from '../../api/session.ts';
import { changeSettings } from '../../api/settings-queries.ts';
import { DraftScope, useLocalDraft } from '../../document/draft-scope.tsx';
import { useReloadGuard } from '../../document/use-discard-guard.ts';
import { Fieldset } from '../../fields/fieldset.tsx';
import { NumberInput } from '../../fields/number-input.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.tsx';

type Limit = Exclude<keyof WorkspaceSettings, 'allow_hosts'>;

const LIMITS: Record<Limit, { label: string; unit: string; hint: string }> = {
  run_retention_days: { label: 'Keep runs for', unit: 'days', hint: 'Ended conversations go with them.' },
  history_max_mb: {
    label: 'Keep at most',
    unit: 'MB',
    hint: 'Of runs and stored answers together. The oldest go first.',
  },
  conversation_idle_minutes: {
    label: 'End idle conversations after',
    unit: 'minutes',
    hint: 'Their on_exit hook runs as they end.',
  },
};

/** The limits are saved by a button, since saving a half-typed number would delete runs. */
export function LimitsSection({ settings }: { settings: WorkspaceSettings }): ReactNode {
  const { isAdmin } = useRole();
  const { store, value: typed, isUnfinished } = useLocalDraft<Partial<Record<Limit, number>>>({});
  const discard = (): void => store.replace({ draft: {}, unfinished: [] });
  const names = Object.keys(LIMITS) as Limit[];
  const changed = names.filter((name) => (typed[name] ?? settings[name]) !== settings[name]);
  const isChanged = changed.length > 0 || isUnfinished;
  useReloadGuard(isChanged);
  const { mutate, error, reset, isPending } = useMutation({
    mutationFn: () => changeSettings(Object.fromEntries(changed.map((name) => [name, typed[name]]))),
    onSuccess: () => {
      discard();
      toast('Saved the settings', { tone: 'success' });
    },
  });
  return (
    <Section title="History and conversations">
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isUnfinished) mutate();
        }}
      >
        <DraftScope store={store}>
          <Fieldset disabled={!isAdmin} className="grid grid-cols-3 items-start gap-4">
            {names.map((name) => (
              <Field key={name} {...LIMITS[name]} problem={refusalOf(error, name)?.replace(name, 'It')}>
                <NumberInput
                  required
                  field={name}
                  value={typed[name] ?? settings[name]}
                  onChange={(number) => {
                    reset();
                    store.update({ [name]: number });
                  }}
                />
              </Field>
            ))}
          </Fieldset>
        </DraftScope>
        {error && !hasStatus(error, 422) && <Notice tone="danger">{reasonsOf(error)}</Notice>}
        {isChanged && (
          <div className="flex gap-2">
            <Button type="submit" variant="primary" busy={isPending} disabled={isUnfinished}>
              Save changes
            </Button>
            <Button variant="ghost" onClick={discard}>
              Discard
            </Button>
          </div>
        )}
      </form>
    </Section>
  );
}
