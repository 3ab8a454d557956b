import { lazyModule } from '../../ui/lazy.tsx';

export const editors = lazyModule(() => import('./editors.ts'));
