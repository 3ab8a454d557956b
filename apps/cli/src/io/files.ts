import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getSystemErrorMessage } from 'node:util';
import { checkToolFile, describeFileIssue, type Issue, type Tool, type ToolCheck, type ToolFile } from '@optree/tree';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readText(path: string): string {
  try {
    return utf8.decode(readFileSync(path));
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot read ${path}: ${errno ? getSystemErrorMessage(errno) : 'it is not UTF-8 text. Save it as UTF-8'}.`,
    );
  }
}

/** The file is replaced whole or not at all. */
export function writeText(path: string, text: string): void {
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, text);
  renameSync(partial, path);
}

export function openToolFile(path: string, check: ToolCheck): Promise<ToolFile> {
  return checkToolFile(readText(path), basename(path), check);
}

export function issuesError(source: string, issues: Issue[]): Error {
  return new Error(issues.map((issue) => describeFileIssue(source, issue)).join('\n'));
}

/** Throws with every issue that `check` refuses. */
export async function loadTool(path: string, check: ToolCheck): Promise<Tool> {
  const file = await openToolFile(path, check);
  if ('issues' in file) throw issuesError(path, file.issues);
  return file.tool;
}

function isToolFileName(name: string): boolean {
  return /^[^.].*\.json$/i.test(name) && !name.endsWith('.schema.json');
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter(isToolFileName).sort();
  if (names.length === 0) throw new Error(`${path} holds no .json files.`);
  return names.map((name) => join(path, name));
}

export const PATHS_HELP = 'Tool files, or folders of them';

/** A folder stands for the tool files directly in it. */
export function listFiles(paths: string[]): string[] {
  return [...new Set(paths.flatMap(filesAt))];
}
