export { type Edit, replaceOperation } from './chain.ts';
export { duplicateOperation, insertOperations } from './insert.ts';
export { moveOperation, nudgeOperation } from './move.ts';
export { removeOperation } from './remove.ts';
export { shareOperations } from './share.ts';
export { isOpen, sizeOf, slotAfter } from './slots.ts';
export { structureProblem } from './structure.ts';
