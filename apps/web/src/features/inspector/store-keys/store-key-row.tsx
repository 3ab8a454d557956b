import { getIn, isError, type Json, type PublishField, publishedKey, STORES, scopeAt, textForm } from '@optree/tree';
import { CornerDownRight, Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../../../document/editor.ts';
import { useFieldIssues } from '../../../document/form.ts';
import { patch } from '../../../document/patch.ts';
import { RemoveRow } from '../../../fields/rows.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { Input } from '../../../ui/input.tsx';
import { Select } from '../../../ui/select.tsx';
import { IssueList } from '../../form-fields/issue-list.tsx';
import { ValueText } from '../../json-view/value-text.tsx';
import { keyProblem } from '../../rename/rename-key.ts';
import { RenameNote } from '../../rename/rename-note.tsx';
import type { Rename } from '../../rename/renamed.ts';
import { useKeyRename } from '../../rename/use-key-rename.ts';
import { useRenameInput, useRenameNow } from '../../rename/use-rename.ts';
import { fieldFor } from './field-for.ts';

const STORE_OPTIONS = STORES.map((value) => ({
  value,
  label: value,
  hint: value === 'tooldata' ? 'this run' : 'the conversation',
}));

interface StoreKeyRowProps {
  id: string;
  fields: PublishField[];
  index: number;
  /** The operation's result in the last run. */
  result: Json | undefined;
}

export function StoreKeyRow({ id, fields, index, result }: StoreKeyRowProps): ReactNode {
  const { document } = useEditor();
  const field = fields[index] as PublishField;
  const name = `publish_fields.${index}`;
  const issues = useFieldIssues(name);
  const renameKey = useKeyRename(id, index);
  const renameNow = useRenameNow();
  const change = (parts: Partial<PublishField>): Rename =>
    renameKey((operation) => ({
      ...operation,
      publish_fields: operation.publish_fields?.map((old, at) => (at === index ? patch(old, parts) : old)),
    }));

  // A field without a key is stored under its path's last segment. If its readers cannot be renamed, the old key stays.
  const path = useRenameInput(
    field.path,
    () => `${name}.path`,
    (typed, old) => (tool, script) => {
      const followed = change({ path: typed })(tool, script);
      if ('tool' in followed) return followed;
      // A new row has no key to keep, so it gets one that is free.
      const taken = new Set([
        ...scopeAt(tool, document.getState().records.get(id)?.path ?? '')[field.store].keys(),
        ...fields.toSpliced(index, 1).map(publishedKey),
        publishedKey({ ...field, path: typed }),
      ]);
      const kept = publishedKey({ path: old, store: field.store }) || fieldFor(typed.split('.'), taken)?.key;
      return change({ path: typed, key: kept })(tool, script);
    },
  );
  const key = useRenameInput(
    textForm(field.key),
    () => `${name}.key`,
    (typed) => (typed && keyProblem(typed)) || change({ key: typed || undefined }),
  );
  const value = getIn(result, field.path.split('.'));
  const label = `published value ${index + 1}`;
  const problem = key.problem ?? path.problem;

  function remove(): void {
    const others = fields.toSpliced(index, 1);
    document.updateOperation(id, (operation) =>
      patch(operation, { publish_fields: others.length > 0 ? others : undefined }),
    );
  }

  return (
    <div className="flex flex-col gap-1 rounded-lg border p-1.5">
      <div data-field={`${name}.path`} className="flex items-start gap-1">
        <div className="control flex items-center gap-2 has-aria-invalid:border-danger">
          <input
            aria-label={`Path of ${label}`}
            aria-invalid={issues.some((issue) => isError(issue) && issue.field === `${name}.path`)}
            placeholder="Path, such as order.status"
            autoComplete="off"
            spellCheck={false}
            className="min-w-0 flex-1 font-mono text-xs text-ellipsis outline-none"
            {...path.input}
          />
          {value != null && !field.sensitive && (
            <span className="max-w-2/5 truncate leading-none">
              <ValueText value={value} />
            </span>
          )}
        </div>
        <RemoveRow label={label} onRemove={remove} />
      </div>
      <div data-field={`${name}.key`} className="flex items-center gap-1">
        <CornerDownRight className="mx-1 size-3 text-faint" />
        <Select
          aria-label={`Store of ${label}`}
          className="w-24 shrink-0"
          options={STORE_OPTIONS}
          value={field.store}
          onChange={(store) => renameNow(change({ store }))}
        />
        <Input
          mono
          aria-label={`Key of ${label}`}
          aria-invalid={Boolean(key.problem)}
          placeholder={publishedKey({ ...field, key: null }) || 'Key'}
          {...key.input}
        />
        <IconButton
          size="sm"
          icon={field.sensitive ? EyeOff : Eye}
          label="Sensitive: hide it in traces"
          aria-pressed={field.sensitive === true}
          className="aria-pressed:text-accent"
          onClick={() => renameNow(change({ sensitive: field.sensitive ? undefined : true }))}
        />
      </div>
      <div className="px-0.5 text-xs wrap-anywhere empty:hidden">
        {problem && <p className="text-danger">{problem}</p>}
        <RenameNote {...(key.problem || key.note.done ? key.note : path.note)} />
        <IssueList issues={issues} field={name} />
        {result !== undefined && field.path && value == null && (
          <p className="text-warning">
            {value === null ? 'Null' : 'Missing'} in the last result, which fails the operation.
          </p>
        )}
      </div>
    </div>
  );
}
