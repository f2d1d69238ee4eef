import { type Item, plainItem } from './items.js';

/**
 * Items on their way to a thread or a job's worker. Most are no more than a board on a line, and one
 * long text is written and read far faster than many objects.
 */
export interface PackedItems {
  /** A number is the line of an item whose board is the next line of `boards`. */
  items: (Item | number)[];
  boards: string;
}

export function packItems(given: Item[]): PackedItems {
  let boards = '';
  const text = { add: (line: string) => (boards += line) };
  const items = given.map((item) => packItem(item, text));
  return { items, boards };
}

/** Gives its entry in `items`. If that is a number, its board has been added to `boards`. */
export function packItem(item: Item, boards: { add(line: string): void }): Item | number {
  const plain = plainItem(item);
  const board = onlyBoardOf(plain);
  if (board === undefined || plain.line === undefined) return plain;
  boards.add(`${board}\n`);
  return plain.line;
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
  // Half of a surrogate pair would not survive in a file, as it does in JSON.
  return typeof board === 'string' && !board.includes('\n') && board.isWellFormed()
    ? board
    : undefined;
}
