export { Dialog } from './dialog.tsx';
export { Popover } from './popover.tsx';
