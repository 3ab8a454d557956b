import { LIMITS } from '@optree/tree';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FormProps } from '../../document/form.ts';
import { useUnfinished } from '../../fields/use-typed.ts';
import { Choice, ChoiceField, NumberField } from '../form-fields/config-fields.tsx';
import { FailIfField } from './http-fail-if.tsx';

const FIELDS = ['retries', 'follow_redirects', 'response', 'fail_if'] as const;
const RESPONSES = [
  { value: 'auto', label: 'By its type', hint: 'JSON, XML or plain text. A web page fails the request.' },
  { value: 'text', label: 'As text', hint: 'Any answer is kept as it came, under the path result.' },
] as const;
const REDIRECTS = [
  { value: 'safe', label: 'When safe', hint: 'A GET follows all. A write follows 303, 307 and 308.' },
  { value: 'true', label: 'Always', hint: 'As a browser does: after a 301 or 302, a POST becomes a GET.' },
  { value: 'false', label: 'Never', hint: 'A redirect fails the request, unless its status is expected.' },
] as const;

function retriesHint({ method, headers }: FormProps<'http'>['form']['config']): string {
  return method === 'GET' || Object.keys(headers ?? {}).some((name) => /^idempotency-key$/i.test(name))
    ? 'After a 429, 502, 503, 504 or no answer. All tries fit inside the timeout.'
    : `Only after a 429, or if no connection was made. With an Idempotency-Key header, a ${method} is also retried after a 502, 503, 504 or no answer.`;
}

/** What is done with the answer. Most requests need none of it, so it is folded away until a field is used. */
export function AnswerFields({ form }: FormProps<'http'>): ReactNode {
  const { config } = form;
  const unfinished = [useUnfinished('config.retries'), useUnfinished('config.fail_if')];
  const isUsed = FIELDS.some((name) => config[name] != null) || unfinished.some(Boolean);
  const [isOpen, setIsOpen] = useState(isUsed);
  // It stays open when its last field is emptied, so that the field does not vanish under the cursor.
  if (isUsed && !isOpen) setIsOpen(true);
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        disabled={isUsed}
        onClick={() => setIsOpen(!isOpen)}
        className="group flex items-center gap-1 self-start text-xs font-medium text-muted enabled:hover:text-fg"
      >
        <ChevronRight className="size-3 text-faint group-aria-expanded:rotate-90" />
        Retries, redirects and errors
      </button>
      {isOpen && (
        <>
          <NumberField
            form={form}
            name="retries"
            label="Retries"
            unit={`up to ${LIMITS.retries}`}
            hint={retriesHint(config)}
          />
          <Choice<string>
            field="config.follow_redirects"
            label="Follow redirects"
            options={REDIRECTS}
            value={config.follow_redirects?.toString()}
            fallback="safe"
            onChange={(chosen) => form.set({ follow_redirects: chosen === undefined ? undefined : chosen === 'true' })}
          />
          <ChoiceField form={form} name="response" label="Read the answer" options={RESPONSES} />
          <FailIfField form={form} />
        </>
      )}
    </>
  );
}
