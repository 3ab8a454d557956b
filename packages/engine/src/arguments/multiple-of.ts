import { getIn, type JsonObject } from '@optree/tree';
import type { FuncKeywordDefinition } from 'ajv';

/** A number as it is written: `digits` times ten to the power of `exponent`. */
function decimalOf(text: string): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent = '0'] = text.split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

function isMultiple(valueText: string, stepText: string): boolean {
  const [value, step] = [decimalOf(valueText), decimalOf(stepText)];
  const scale = 10n ** BigInt(Math.abs(value.exponent - step.exponent));
  const rest =
    value.exponent >= step.exponent ? (value.digits * scale) % step.digits : value.digits % (step.digits * scale);
  return rest === 0n;
}

export function pathOfPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Replaces Ajv's keyword, which divides floats. `this` is the arguments with each big integer as its digits. */
export const MULTIPLE_OF: FuncKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  schemaType: 'number',
  errors: false,
  error: { message: ({ schema }) => `must be multiple of ${schema}` },
  validate(this: JsonObject, step: number, value: number, _schema: unknown, where?: { instancePath: string }) {
    const sent = Number.isSafeInteger(Math.trunc(value))
      ? value
      : getIn(this, pathOfPointer(where?.instancePath ?? ''));
    return Number.isFinite(value) && isMultiple(`${sent}`, `${step}`);
  },
};
