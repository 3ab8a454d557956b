import { lazyModule } from '../ui/lazy.tsx';

export const commandLists = lazyModule(() => import('./lists.ts'));
