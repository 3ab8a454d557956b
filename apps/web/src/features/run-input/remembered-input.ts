// The test panel's input, kept in this browser for each tool.
import { isJsonObject, type SavedTest, type TestInput } from '@optree/tree';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useDocument } from '../../document/editor.ts';
import { useToolId } from '../../document/saving/use-autosave.ts';

/** By tool id: what has been set since the page loaded. */
const useInputs = create<Record<string, TestInput>>(() => ({}));

function keyOf(toolId: string): string {
  return `optree.test-input.${toolId}`;
}

function recall(toolId: string): TestInput | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(keyOf(toolId)) ?? '');
    return isJsonObject(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

function remember(toolId: string, input: TestInput): void {
  useInputs.setState({ [toolId]: input });
  try {
    localStorage.setItem(keyOf(toolId), JSON.stringify(input));
  } catch {
    // With the storage full, an older input must not come back in this one's place: its requests may be real.
    localStorage.removeItem(keyOf(toolId));
  }
}

/** A saved test always runs with the network mocked. */
export function inputOfTest({ name: _name, expect: _expect, ...input }: SavedTest): TestInput {
  return { ...input, network: 'mocked' };
}

/** Until anything is remembered, it is the input of the tool's first saved test. */
export function useTestInput(): [TestInput, (input: TestInput) => void] {
  const toolId = useToolId();
  const current = useInputs((inputs) => inputs[toolId]);
  const firstTest = useDocument(({ tool }) => tool.tests?.[0]);
  const input = useMemo(
    () => current ?? recall(toolId) ?? (firstTest ? inputOfTest(firstTest) : {}),
    [current, toolId, firstTest],
  );
  return [input, (changed) => remember(toolId, changed)];
}
