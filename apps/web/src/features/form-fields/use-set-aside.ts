import { useRef } from 'react';
import type { Form } from '../../document/form.ts';

/**
 * For a field that only goes with some choices. Returns the value it should have once a choice is made: nothing if it
 * is not wanted, and when it is wanted again, what it held before.
 */
export function useSetAside<Config, Name extends keyof Config>(
  form: Form<Config>,
  name: Name,
): (isWanted: boolean) => Config[Name] | undefined {
  const aside = useRef<Config[Name]>(undefined);
  return (isWanted) => {
    const held = form.config[name] === undefined ? aside.current : form.config[name];
    aside.current = isWanted ? undefined : held;
    return isWanted ? held : undefined;
  };
}
