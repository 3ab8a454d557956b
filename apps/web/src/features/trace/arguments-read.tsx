import { type ArgumentReading, type Json, plural } from '@optree/tree';
import type { ReactNode } from 'react';
import { ValueText } from '../json-view/value-text.tsx';

const MOST_ROWS = 50;

function Cell({ value, without }: { value: Json | undefined; without: string }): ReactNode {
  return <td>{value === undefined ? <i className="text-muted">{without}</i> : <ValueText value={value} />}</td>;
}

/** The arguments that the run did not take exactly as the model sent them. */
export function ArgumentsRead({ readings }: { readings: readonly ArgumentReading[] }): ReactNode {
  return (
    <>
      <table className="self-start text-left text-xs [&_:is(td,th)]:py-0.5 [&_:is(td,th)]:pr-5 [&_:is(td,th)]:align-baseline [&_td]:wrap-anywhere">
        <thead className="whitespace-nowrap text-muted *:*:font-normal">
          <tr>
            <th>Name</th>
            <th>Sent as</th>
            <th>Read as</th>
          </tr>
        </thead>
        <tbody>
          {readings.slice(0, MOST_ROWS).map(({ path, sent, read }) => (
            <tr key={JSON.stringify(path)}>
              <td className="font-mono">{path.join('.')}</td>
              <Cell value={sent} without="not sent" />
              <Cell value={read} without="left out" />
            </tr>
          ))}
        </tbody>
      </table>
      {readings.length > MOST_ROWS && (
        <p className="text-xs text-muted">And {plural(readings.length - MOST_ROWS, 'more value')}.</p>
      )}
    </>
  );
}
