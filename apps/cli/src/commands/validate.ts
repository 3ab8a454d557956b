import { checkTool } from '@optree/runtime';
import { describeFileIssue, isError, plural } from '@optree/tree';
import type { Command } from 'commander';
import { listFiles, openToolFile, PATHS_HELP } from '../io/files.ts';
import { forEach } from '../io/for-each.ts';
import { fail, print } from '../io/terminal.ts';

async function validate(paths: string[]): Promise<void> {
  const files = listFiles(paths);
  let [valid, warnings] = [0, 0];
  await forEach(files, async (path) => {
    // The check is given no secrets or agents, so it assumes that those which the tool names exist.
    const file = await openToolFile(path, (tool, bigIntegers) => checkTool(tool, {}, bigIntegers));
    const issues = 'issues' in file ? file.issues : file.warnings;
    for (const issue of issues.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
      print([isError(issue) ? 'red' : 'yellow', describeFileIssue(path, issue)]);
      if (!isError(issue)) warnings++;
    }
    if ('tool' in file) valid++;
  });
  const allValid = valid === files.length;
  const summary = `${valid} of ${plural(files.length, 'file')} valid, ${plural(warnings, 'warning')}`;
  print([allValid ? 'green' : 'red', summary]);
  if (!allValid) fail();
}

export function define(command: Command): void {
  command.argument('<paths...>', PATHS_HELP).action(validate);
}
