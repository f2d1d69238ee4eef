import type { Item } from '../../operations/items.js';
import { packItem, unpackItems } from '../../operations/packed-items.js';
import { type Files, readText } from '../state/files.js';
import { TextBytes } from './text-bytes.js';

// The file of a chunk of items. Its first line is JSON: `{ firstIndex, items }`, with the items
// packed. Their boards follow, one on each line.

/** `isSlow`: the planner has tried it, and found it worth storing. */
export type ChunkItem = Item & { isSlow?: true };

export class ChunkWriter {
  count = 0;
  private readonly items = new TextBytes();
  private readonly boards = new TextBytes();

  constructor(readonly firstIndex: number) {
    this.items.add(`{"firstIndex":${firstIndex},"items":[`);
  }

  get characters(): number {
    return this.items.characters + this.boards.characters;
  }

  add(item: ChunkItem): void {
    const packed = packItem(item, this.boards);
    this.items.add(`${this.count++ > 0 ? ',' : ''}${JSON.stringify(packed)}`);
  }

  content(): Buffer {
    return Buffer.concat([this.items.bytes(), Buffer.from(']}\n'), this.boards.bytes()]);
  }
}

export async function readChunk(
  files: Files,
  path: string,
): Promise<{ firstIndex: number; items: ChunkItem[] }> {
  const text = await readText(files, path);
  const [json = ''] = text.split('\n', 1);
  const { firstIndex, items } = JSON.parse(json);
  return { firstIndex, items: unpackItems({ items, boards: text.slice(json.length + 1) }) };
}
