export { CommandList } from './command-list.tsx';
export { CommandPalette } from './command-palette.tsx';
