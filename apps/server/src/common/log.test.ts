import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('in a terminal a line is readable, and still names its run', () => {
  const program = `
    process.stdout.isTTY = true;
    const { createLog } = await import(${JSON.stringify(new URL('./log.ts', import.meta.url))});
    (await createLog('info')).warn({ run_id: 'r1' }, 'A run failed');`;
  const printed = execFileSync(process.execPath, ['-e', program], { env: { NO_COLOR: '1' }, encoding: 'utf8' });
  expect(printed).toMatch(/^\[[\d:.]+\] WARN: A run failed .*r1.*\n$/);
});
