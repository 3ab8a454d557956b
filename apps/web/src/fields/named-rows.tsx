import { type ReactNode, useId } from 'react';
import { Input } from '../ui/input.tsx';
import { RemoveRow, Rows } from './rows.tsx';
import { useDraft } from './use-draft.ts';

interface Row<Value> {
  id: number;
  typed: string;
  /** The key that it is stored under: none while it has no name, and its last free name while it has a taken one. */
  key: string | undefined;
  value: Value;
}

export interface NamedRow<Value> {
  /** For accessible names: the row's name, or else its number. */
  label: string;
  name: string;
  value: Value;
  onChange(value: Value): void;
  nameInput: ReactNode;
  removeButton: ReactNode;
}

interface NamedRowsProps<Value> {
  value: Readonly<Record<string, Value>>;
  onChange(value: Record<string, Value>): void;
  /** What one row is, in lower case: "header". */
  noun: string;
  /** A new row's value. */
  blank: Value;
  namePlaceholder?: string;
  /** Names to offer while one is typed. */
  suggestions?: readonly string[];
  children(row: NamedRow<Value>): ReactNode;
}

function nameProblem({ typed, key, value }: Row<unknown>, blank: unknown): string | undefined {
  if (typed === key) return undefined;
  if (typed) return `Another row is named ${typed}. Give this one its own name.`;
  return value === blank ? undefined : 'Name this row, or it is left out.';
}

/** An object's entries as rows. No name, half typed, ever overwrites another row. */
export function NamedRows<Value>({
  value,
  onChange,
  noun,
  blank,
  suggestions,
  ...props
}: NamedRowsProps<Value>): ReactNode {
  const listId = useId();
  const [rows, setRows] = useDraft(value, (entries): Row<Value>[] =>
    Object.entries(entries).map(([key, item], id) => ({ id, typed: key, key, value: item })),
  );

  function change(changed: Row<Value>[]): void {
    const taken = new Set(changed.map(({ key }) => key));
    const next = changed.map((row) => {
      if (!row.typed || taken.has(row.typed)) return row;
      taken.add(row.typed);
      return { ...row, key: row.typed };
    });
    const entries = Object.fromEntries(next.flatMap((row) => (row.key === undefined ? [] : [[row.key, row.value]])));
    setRows(next, entries);
    onChange(entries);
  }

  function add(): void {
    setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, typed: '', key: undefined, value: blank }], value);
  }

  function show(row: Row<Value>, index: number): ReactNode {
    const label = row.typed || `${noun} ${index + 1}`;
    const problem = nameProblem(row, blank);
    const nameInput = (
      <Input
        mono
        aria-label={`Name of ${noun} ${index + 1}`}
        aria-invalid={Boolean(problem)}
        list={suggestions && listId}
        placeholder={props.namePlaceholder ?? 'Name'}
        className="shrink-0 basis-[34%] text-ellipsis [&::-webkit-calendar-picker-indicator]:hidden!"
        value={row.typed}
        onChange={({ target }) =>
          change(rows.with(index, { ...row, typed: target.value, key: target.value ? row.key : undefined }))
        }
      />
    );
    return (
      <div key={row.id} className="flex min-w-0 flex-col gap-1">
        {props.children({
          label,
          name: row.key ?? '',
          value: row.value,
          onChange: (item) => change(rows.with(index, { ...row, value: item })),
          nameInput,
          removeButton: <RemoveRow label={label} onRemove={() => change(rows.toSpliced(index, 1))} />,
        })}
        {problem && <p className="text-xs wrap-anywhere text-danger">{problem}</p>}
      </div>
    );
  }

  return (
    <>
      <Rows items={rows} addLabel={`Add ${noun}`} onAdd={add}>
        {show}
      </Rows>
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
