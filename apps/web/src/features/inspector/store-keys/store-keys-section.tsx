import { type JsonPath, jsonEqual, type PublishField, publishedKey, scopeAt } from '@optree/tree';
import type { ReactNode } from 'react';
import { useEditor, useIssues, useOperation } from '../../../document/editor.ts';
import { Rows } from '../../../fields/rows.tsx';
import { toast } from '../../../ui/toast.tsx';
import { IssueList } from '../../form-fields/issue-list.tsx';
import { Section } from '../../form-fields/section.tsx';
import { JsonTree } from '../../json-view/json-tree.tsx';
import { useLastResult } from '../../test-run/last-run.ts';
import { fieldFor } from './field-for.ts';
import { StoreKeyRow } from './store-key-row.tsx';

const FIELD = 'publish_fields';

export function StoreKeysSection({ id }: { id: string }): ReactNode {
  const { document } = useEditor();
  const fields = useOperation(id)?.publish_fields ?? [];
  const result = useLastResult(id);
  const issues = useIssues(id).filter((issue) => issue.field === FIELD);

  function add(field: PublishField): void {
    document.updateOperation(id, (operation) => ({ ...operation, publish_fields: [...fields, field] }));
  }

  function publish(location: JsonPath): void {
    const { tool, records } = document.getState();
    const above = scopeAt(tool, records.get(id)?.path ?? '').tooldata.keys();
    const field = fieldFor(location, new Set([...above, ...fields.map(publishedKey)]));
    const existing = fields.find(({ path }) => path === field?.path);
    if (existing) toast(`That is already published, as ${existing.store}.${publishedKey(existing)}.`);
    else if (field) add(field);
    else toast('A path cannot name a key that is empty or holds a dot. Publish the object around it instead.');
  }

  return (
    <Section title="Keep from the result">
      {result === undefined || jsonEqual(result, {}) ? (
        <p className="text-xs text-faint">
          Publish a value for the operations below to read.{' '}
          {result ? 'The last result was empty.' : 'After a test run, you can pick it from the result.'}
        </p>
      ) : (
        <div className="flex flex-col gap-1">
          <p className="text-xs text-faint">Click a value in the last result to publish it.</p>
          <div className="rounded-lg border bg-canvas p-1">
            <JsonTree
              label="Last result"
              value={result}
              pickLabel="Publish"
              onPick={document.readOnly ? undefined : publish}
              className="max-h-44"
            />
          </div>
        </div>
      )}
      <div data-field={FIELD} className="-mt-1 flex flex-col gap-1">
        <Rows items={fields} addLabel="Publish a value" onAdd={() => add({ path: '', store: 'tooldata' })}>
          {(_, index) => <StoreKeyRow key={index} {...{ id, fields, index, result }} />}
        </Rows>
        <IssueList issues={issues} field={FIELD} />
      </div>
    </Section>
  );
}
