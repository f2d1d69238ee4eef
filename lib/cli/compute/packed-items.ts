import { type Item, plainItem } from '../../operations/items.js';

/**
 * Items on their way to a thread. Most are no more than a board on a line, and one long text crosses
 * far faster than many objects. So each of those is its line's number, and a line of `boards`.
 */
export interface PackedItems {
  items: (Item | number)[];
  boards: string;
}

export function packItems(given: Item[]): PackedItems {
  const boards: string[] = [];
  const items = given.map((item) => {
    const board = onlyBoardOf(item);
    if (board === undefined || item.line === undefined) return plainItem(item);
    boards.push(board);
    return item.line;
  });
  return { items, boards: boards.join('\n') };
}

export function unpackItems(packed: PackedItems): Item[] {
  const boards = packed.boards.split('\n');
  let next = 0;
  return packed.items.map((item) =>
    typeof item === 'number' ? { line: item, request: { board: boards[next++] } } : item,
  );
}

function onlyBoardOf(item: Item): string | undefined {
  if (!('request' in item)) return undefined;
  for (const name in item) if (name !== 'line' && name !== 'request') return undefined;
  for (const name in item.request) if (name !== 'board') return undefined;
  const { board } = item.request;
  return typeof board === 'string' && !board.includes('\n') ? board : undefined;
}
