import { Runtime } from '@optree/runtime';
import type { TestReport } from '@optree/tree';
import type { Command } from 'commander';
import { forEach, listFiles, loadTool, PATHS_HELP } from '../files.ts';
import { checkRunnable } from '../runnable.ts';
import { count, fail, print } from '../terminal.ts';
import { mark } from '../trace/lines.ts';

const SHOWN_PATHS = 20;

function printCoverage({ covered, uncovered }: TestReport['coverage']): void {
  const reach = `  ${covered.length} of ${count(covered.length + uncovered.length, 'operation')} covered`;
  const missed = `${uncovered.slice(0, SHOWN_PATHS).join(', ')}${uncovered.length > SHOWN_PATHS ? ', …' : ''}`;
  print(missed ? ['yellow', `${reach}. Not reached: ${missed}`] : ['dim', reach]);
}

function printReport(path: string, { results, coverage }: TestReport): void {
  print(['bold', path]);
  for (const { name, passed, differences, run } of results) {
    print('  ', mark(passed), ` ${name}`);
    for (const { message } of differences) print(['red', `      ${message}`]);
    if (!passed && run.error !== null) print(['dim', `      The run failed: ${run.error}`]);
  }
  printCoverage(coverage);
}

async function test(paths: string[]): Promise<void> {
  const files = listFiles(paths);
  // Saved tests open no socket, and read a stand-in for each secret.
  const runtime = new Runtime({ isAllowedHost: () => false });
  let [passed, failed, tested] = [0, 0, 0];
  await forEach(files, async (path) => {
    const tool = await loadTool(path, checkRunnable);
    if (!tool.tests?.length) throw new Error(`${path} has no saved tests.`);
    const report = await runtime.savedTests(tool, new Map());
    printReport(path, report);
    passed += report.passed;
    failed += report.failed;
    tested++;
  });
  await runtime.close();
  const untested = tested < files.length ? `, ${count(files.length - tested, 'file')} not tested` : '';
  print([failed > 0 || untested ? 'red' : 'green', `${passed} passed, ${failed} failed${untested}`]);
  if (failed > 0) fail();
}

export function define(command: Command): void {
  command.argument('<paths...>', PATHS_HELP).action(test);
}
