import { networkOf } from '@optree/tree';
import clsx from 'clsx';
import { Globe, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Segmented } from '../../ui/segmented.tsx';
import type { InputFormProps } from './context-form.tsx';

const NETWORKS = [
  { value: 'mocked', label: 'Mocked', hint: 'A request with no mock fails, and nothing is sent' },
  { value: 'live', label: 'Real', hint: 'A request with no mock is really sent' },
] as const;

export function NetworkSwitch({ value, onChange }: InputFormProps): ReactNode {
  const network = networkOf(value);
  const isReal = network === 'live';
  const real = value.mocks?.http?.length ? 'Unmocked requests are real' : 'Requests are real';
  const Icon = isReal ? Globe : ShieldCheck;
  return (
    <div className="flex h-9 shrink-0 items-center gap-1.5 border-t pr-1.5 pl-3 text-xs">
      <Icon className={isReal ? 'text-warning' : 'text-success'} />
      <span className={clsx('flex-1 truncate', isReal ? 'text-warning' : 'text-muted')}>
        {isReal ? real : 'No request is sent'}
      </span>
      <Segmented
        aria-label="Network"
        options={NETWORKS}
        value={network}
        onChange={(chosen) => onChange({ ...value, network: chosen })}
      />
    </div>
  );
}
