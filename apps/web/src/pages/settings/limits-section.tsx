import type { WorkspaceSettings } from '@optree/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { hasStatus } from '../../api/client.ts';
import { reasonsOf, refusalOf } from '../../api/refusals.ts';
import { useRole } from '../../api/session.ts';
import { changeSettings } from '../../api/settings-queries.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.tsx';

type Limit = Exclude<keyof WorkspaceSettings, 'allow_hosts'>;

const LIMITS: Record<Limit, { label: string; unit: string; hint: string }> = {
  run_retention_days: { label: 'Keep runs for', unit: 'days', hint: 'Ended conversations go with them.' },
  history_max_mb: { label: 'Keep at most', unit: 'MB of runs', hint: 'Past this size, the oldest runs go first.' },
  conversation_idle_minutes: {
    label: 'End idle conversations after',
    unit: 'minutes',
    hint: 'Their on_exit hook runs as they end.',
  },
};

/** Saved by a button, since a number half typed would delete runs. */
export function LimitsSection({ settings }: { settings: WorkspaceSettings }): ReactNode {
  const { isAdmin } = useRole();
  const [typed, setTyped] = useState<Partial<Record<Limit, string>>>({});
  const names = Object.keys(LIMITS) as Limit[];
  const changed = names.filter((name) => Number(typed[name] ?? settings[name]) !== settings[name]);
  const { mutate, error, reset, isPending } = useMutation({
    mutationFn: () => changeSettings(Object.fromEntries(changed.map((name) => [name, Number(typed[name])]))),
    onSuccess: () => {
      setTyped({});
      toast('Saved the settings', { tone: 'success' });
    },
  });
  return (
    <Section title="History and conversations">
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <div className="grid grid-cols-3 gap-4">
          {names.map((name) => (
            <Field key={name} {...LIMITS[name]} problem={refusalOf(error, name)?.replace(name, 'It')}>
              <Input
                required
                type="number"
                step="any"
                disabled={!isAdmin}
                value={typed[name] ?? settings[name]}
                onChange={(event) => {
                  reset();
                  setTyped({ ...typed, [name]: event.target.value });
                }}
              />
            </Field>
          ))}
        </div>
        {error && !hasStatus(error, 422) && <Notice tone="danger">{reasonsOf(error)}</Notice>}
        {changed.length > 0 && (
          <div className="flex gap-2">
            <Button type="submit" variant="primary" busy={isPending}>
              Save changes
            </Button>
            <Button variant="ghost" onClick={() => setTyped({})}>
              Discard
            </Button>
          </div>
        )}
      </form>
    </Section>
  );
}
