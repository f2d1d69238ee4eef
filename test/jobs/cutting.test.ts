import { describe, expect, test } from 'vitest';
import { readChunk } from '../../lib/jobs/chunks/items-file.js';
import { defaultSettings } from '../../lib/jobs/services.js';
import { cutIntoChunks } from '../../lib/jobs/worker/cutting.js';
import { packItems, unpackItems } from '../../lib/operations/packed-items.js';
import { useCloud } from '../cloud.js';
import { PUZZLE } from '../examples.js';

const cloud = useCloud();

const ITEMS = [
  { line: 1, request: { board: PUZZLE } },
  { line: 2, request: { board: '1...\n..2.\n.3..\n...4' } },
  { line: 6, request: { board: '' } },
  { line: 7, ref: 'a\nb', request: { board: PUZZLE } },
  { line: 8, request: { board: '一二"\\\r' } },
  { line: 9, request: { board: PUZZLE, timeoutMs: 5 } },
  { line: 10, error: { code: 'unreadable' }, text: 'lost' },
  { request: { board: PUZZLE } },
  { line: 11, request: { board: [[1]] } },
  { line: 12, request: { board: 'half of \ud83d' } },
  { line: 13, request: { board: PUZZLE.slice(1) } },
];

async function chunksOf(items, settings = {}) {
  async function* batches() {
    yield items;
  }
  const chunks = [];
  for await (const chunk of cutIntoChunks(batches(), () => 0, { ...defaultSettings, ...settings }))
    chunks.push(chunk);
  return chunks;
}

describe('packed items', () => {
  test('reach a thread as they were', () => {
    expect(unpackItems(structuredClone(packItems(ITEMS)))).toEqual(ITEMS);
  });

  test("come out of a chunk's file as they were", async () => {
    const items = Array(500).fill(ITEMS).flat();
    const [chunk] = await chunksOf(items);
    await cloud.services.files.write('chunk', chunk.content());
    expect(await readChunk(cloud.services.files, 'chunk')).toEqual({ firstIndex: 0, items });
  });
});

test.each([
  [0, Array(10).fill(10)],
  [1 / 4, [10, 10, 10, 10, 10, 13, 16, 20, 1]],
])('with a growth of %d, chunks of quick items have the sizes %j', async (chunkGrowth, sizes) => {
  const chunks = await chunksOf(Array(100).fill(ITEMS[0]), { maxChunkItems: 10, chunkGrowth });
  expect(chunks.map(({ count }) => count)).toEqual(sizes);
});
