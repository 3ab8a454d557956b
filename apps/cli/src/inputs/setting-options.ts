import { readSettings, SETTINGS, type Settings } from '@optree/server';
import { type Command, Option } from 'commander';

/** Gives a command the server's settings as flags: all of them, or those named. Returns their reader. */
export function addSettings(command: Command, only?: string[]): () => Settings {
  const options = SETTINGS.filter(({ flag }) => only?.includes(flag) ?? true).map((setting) => {
    const fallback = setting.default === undefined ? '' : `, default ${setting.default}`;
    return new Option(`--${setting.flag} <value>`, `${setting.help} (${setting.name}${fallback})`);
  });
  for (const option of options) command.addOption(option);
  return () => {
    const flags = options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]);
    return readSettings(process.env, Object.fromEntries(flags));
  };
}
