import { hasVariable } from '../shell/variables.ts';
import { CURL_OPTIONS, type CurlOption } from './curl-options.ts';

/** An option by its long name. A word that is no option's is a `url`. */
export type Argument = [name: string, value: string];

function optionOf(spelling: string): CurlOption {
  const option = CURL_OPTIONS.get(spelling);
  if (option) return option;
  throw new Error(`Optree does not know the option ${hasVariable(spelling) ? 'that a variable names' : spelling}.`);
}

/** The arguments that shape the request, in order. Refuses or notes each option that Optree cannot honour. */
export function curlArguments(words: readonly string[], notes: string[]): Argument[] {
  const rest = words.toReversed();
  const taken: { spelling: string; option: CurlOption; value: string }[] = [];
  const turnedOffAt = new Map<CurlOption, number>();

  function take(spelling: string, attached?: string): CurlOption {
    const option = optionOf(spelling);
    const value = option.takesValue ? (attached ?? rest.pop()) : '';
    if (value === undefined) throw new Error(`${spelling} needs a value.`);
    taken.push({ spelling, option, value });
    return option;
  }

  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    if (word === '--') while (rest.length > 0) take('--url');
    else if (!word.startsWith('-')) take('--url', word);
    else if (word.startsWith('--no-')) turnedOffAt.set(optionOf(word.replace('no-', '')), taken.length);
    else if (word.startsWith('--')) take(...(word.split(/=(.*)/s, 2) as [string, string?]));
    // Short options run together, as in `-sXPOST`.
    else for (let at = 1; at < word.length && !take(`-${word[at]}`, word.slice(at + 1) || undefined).takesValue; ) at++;
  }

  return taken.flatMap(({ spelling, option, value }, index): Argument[] => {
    if (index < (turnedOffAt.get(option) ?? 0)) return [];
    if (option.treatment === 'refused') throw new Error(`${spelling} ${option.reason}`);
    if (option.treatment === 'noted') notes.push(`${spelling} ${option.reason}`);
    return option.treatment === 'read' ? [[option.name, value]] : [];
  });
}
