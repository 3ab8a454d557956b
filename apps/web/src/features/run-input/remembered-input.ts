// The test panel's input, kept in this browser for each tool.
import { inputOfTest, isJsonObject, type Json, type SavedTest, type TestInput } from '@optree/tree';
import { useDraftForm } from '../../document/draft-scope.tsx';
import { type Content, createDraftStore, type DraftStore } from '../../document/draft-store.ts';
import { useEditor } from '../../document/editor.ts';
import { useToolId } from '../../document/saving/use-autosave.ts';

/** By tool id. */
const stores = new Map<string, DraftStore<TestInput>>();

function keysOf(toolId: string): Record<keyof Content<TestInput>, string> {
  return { draft: `optree.test-input.${toolId}`, unfinished: `optree.test-input.${toolId}.unfinished` };
}

function recall(key: string): Json | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // If the storage is full the older input is removed, because it may send real requests if it were restored.
    localStorage.removeItem(key);
  }
}

/** The editor sends no request until the user chooses the real network, whatever the mocks are. */
export function chosenNetwork(input: TestInput): 'live' | 'mocked' {
  return input.network ?? 'mocked';
}

function openInput(toolId: string, firstTest: SavedTest | undefined): DraftStore<TestInput> {
  const keys = keysOf(toolId);
  const [input, unfinished] = [recall(keys.draft), recall(keys.unfinished)];
  const draft: TestInput = isJsonObject(input) ? input : firstTest ? inputOfTest(firstTest) : {};
  const store = createDraftStore(draft);
  if (Array.isArray(unfinished)) store.replace({ draft, unfinished } as unknown as Content<TestInput>);
  store.subscribe((state) => {
    remember(keys.draft, state.draft);
    remember(keys.unfinished, state.unfinished);
  });
  return store;
}

/** Until anything is remembered, the input is that of the tool's first saved test. */
export function useInputStore(): DraftStore<TestInput> {
  const toolId = useToolId();
  const { document } = useEditor();
  if (!stores.has(toolId)) stores.set(toolId, openInput(toolId, document.getState().tool.tests?.[0]));
  return stores.get(toolId) as DraftStore<TestInput>;
}

export function useTestInput(): [TestInput, (input: TestInput) => void] {
  const { value, onChange } = useDraftForm(useInputStore());
  return [value, onChange];
}
