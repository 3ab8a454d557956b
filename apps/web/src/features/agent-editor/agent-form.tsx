import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Fieldset } from '../../fields/fieldset.tsx';
import { KeyValueEditor } from '../../fields/key-value-editor.tsx';
import { Field, useFieldControl } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { Section } from '../../ui/section.tsx';
import { Picker } from './picker.tsx';
import { HooksSection, type SectionProps, TasksSection, ToolsSection } from './sections.tsx';

function TimeZonePicker({ agent, edit }: SectionProps): ReactNode {
  const control = useFieldControl();
  const valueId = useId();
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set(['UTC', own, ...Intl.supportedValuesOf('timeZone')]);
  const trigger = (
    <button
      type="button"
      {...control}
      aria-labelledby={`${control['aria-labelledby']} ${valueId}`}
      disabled={!edit}
      className="control flex h-7 items-center justify-between"
    >
      <span id={valueId} className="truncate">
        {agent.timezone ?? 'UTC'}
      </span>
      <ChevronDown className="text-faint" />
    </button>
  );
  return (
    <Picker
      label="Find a time zone"
      trigger={trigger}
      choices={() =>
        Array.from(zones, (timezone) => ({
          group: 'Time zones',
          label: timezone,
          detail: timezone === own ? 'yours' : '',
          run: () => edit?.({ timezone }),
        }))
      }
    />
  );
}

export function AgentForm(props: SectionProps): ReactNode {
  const { agent, noun, edit } = props;
  const isAgent = noun === 'agent';
  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field
          label="Name"
          hint={isAgent ? 'A handoff can find it by this name.' : 'A host calls its tools under this name.'}
        >
          <Input
            maxLength={200}
            disabled={!edit}
            value={agent.name}
            onChange={(event) => edit?.({ name: event.target.value }, 'name')}
          />
        </Field>
        {isAgent && (
          <Field label="Time zone" hint="For the date and time that its tools read.">
            <TimeZonePicker {...props} />
          </Field>
        )}
      </div>
      <ToolsSection {...props} />
      {isAgent && (
        <>
          <HooksSection {...props} />
          <TasksSection {...props} />
          <Section
            title="Vars"
            description="Texts that its tools read as {{vars.name}}. A conversation can override them."
          >
            <Fieldset disabled={!edit}>
              <KeyValueEditor field="vars" noun="var" value={agent.vars ?? {}} onChange={(vars) => edit?.({ vars })} />
            </Fieldset>
          </Section>
        </>
      )}
    </>
  );
}
