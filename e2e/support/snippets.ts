// Runs the editor's snippets as a user would: copied into a project that has just the packages they name.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { ROOT } from './build.ts';
import { button } from './pages.ts';

const PACKAGES: Record<string, string> = {
  optree: ROOT,
  '@livekit/agents': join(ROOT, 'node_modules/@livekit/agents'),
  '@modelcontextprotocol/client': join(ROOT, 'apps/server/node_modules/@modelcontextprotocol/client'),
};
const TYPE_CHECK = ['--noEmit', '--skipLibCheck', '--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];

async function run(cwd: string, env: NodeJS.ProcessEnv, command: string, ...words: string[]): Promise<string> {
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  const { stdout } = await promisify(execFile)(command, words, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Gives what the snippet under that tab prints. `main` is a program that imports it as `./snippet.ts`. */
export async function runSnippet(page: Page, label: string, env: NodeJS.ProcessEnv, main?: string): Promise<string> {
  await page.getByRole('tab', { name: label }).click();
  await button(page, `Copy ${label} snippet`).click();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  using project = mkdtempDisposableSync(join(tmpdir(), 'optree-snippet-'));
  const { path } = project;
  if (label === 'cURL') return await run(path, env, 'sh', '-c', code);

  const needs = await page.getByText('It needs the package').innerText();
  for (const [name, source] of Object.entries(PACKAGES).filter(([name]) => needs.includes(name))) {
    const link = join(path, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(source, link);
  }
  const files = {
    'package.json': '{ "type": "module" }',
    'snippet.ts': code,
    'main.js': main ?? "import './snippet.ts';",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);
  await run(path, env, join(ROOT, 'node_modules/.bin/tsc'), ...TYPE_CHECK, 'snippet.ts');
  return await run(path, env, process.execPath, 'main.js');
}
