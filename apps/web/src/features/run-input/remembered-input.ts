import { inputOfTest, type TestInput } from '@optree/tree';
import { useStore } from 'zustand';
import { useDraftForm } from '../../document/draft-scope.tsx';
import type { DraftStore } from '../../document/draft-store.ts';
import { useEditor } from '../../document/editor.ts';
import { useToolId } from '../../document/saving/use-autosave.ts';
import { type KeptInput, type Network, openKeptInput } from './kept-input.ts';

/** By tool id. */
const inputs = new Map<string, KeptInput>();

addEventListener('storage', ({ key }) => {
  for (const input of inputs.values()) input.follow(key);
});

/** Until anything is remembered, the input is that of the tool's first saved test. */
export function useKeptInput(): KeptInput {
  const toolId = useToolId();
  const { document } = useEditor();
  if (!inputs.has(toolId)) {
    const firstTest = document.getState().tool.tests?.[0];
    inputs.set(toolId, openKeptInput(toolId, firstTest ? inputOfTest(firstTest) : {}, localStorage));
  }
  return inputs.get(toolId) as KeptInput;
}

export function useInputStore(): DraftStore<TestInput> {
  return useKeptInput().form;
}

export function useTestInput(): [TestInput, (input: TestInput) => void] {
  const { value, onChange } = useDraftForm(useInputStore());
  return [value, onChange];
}

/** The editor sends no request until the user chooses the real network, whatever the mocks are. */
export function useNetwork(): [Network, (network: Network) => void] {
  const { network } = useKeptInput();
  return [useStore(network), network.setState];
}
