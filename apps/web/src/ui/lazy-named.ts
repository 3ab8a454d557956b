import { type ComponentType, lazy } from 'react';

/** React's `lazy`, for a named export. */
export function lazyNamed<Module extends Record<Name, unknown>, Name extends string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name];
}
