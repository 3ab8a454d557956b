// A shell variable has no value here, so the import marks its name with a Unicode noncharacter on each side.

export const VARIABLE: RegExp = /\uFDD0(\w+)\uFDD1/g;

export function variable(name: string): string {
  return `\uFDD0${name}\uFDD1`;
}

export function hasVariable(text: string): boolean {
  return text.includes('\uFDD0');
}

/** The text at the same length, in which no search can match a variable's name. */
export function blankVariables(text: string): string {
  return text.replace(VARIABLE, ({ length }) => '\uFDD1'.repeat(length));
}
