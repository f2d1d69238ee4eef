import type { Item } from '../../operations/items.js';
import { ProblemError } from '../../operations/problem.js';
import { type ChunkItem, ChunkWriter } from '../chunks/items-file.js';
import type { JobSettings } from '../services.js';

const MAX_CHUNK_CHARACTERS = 4_000_000;

/** A chunk is at least this share of all before it, which holds any job to under 2,000 chunks. */
const MIN_SHARE = 1 / 50;

/** How many items are tried to learn what one costs. */
const SAMPLE_SIZE = 9;
/** An item that needs longer than this is taken to need a chunk's whole time. */
export const SAMPLE_MS = 100;

/**
 * Cuts items into chunks of about equal work: many easy ones, to spread the cost of each chunk's
 * calls, or a few hard ones, so that many workers share them.
 */
export async function* cutIntoChunks(
  batches: AsyncIterable<Iterable<Item>>,
  millisecondsFor: (item: Item) => number,
  { chunkMs, maxChunkItems, chunkGrowth, maxItems }: JobSettings,
): AsyncGenerator<ChunkWriter> {
  const samples: number[] = [];
  let affordable = maxChunkItems;
  let chunk = new ChunkWriter(0);

  for await (const batch of batches) {
    for (const item of batch) {
      const { firstIndex } = chunk;
      if (firstIndex + chunk.count >= maxItems) {
        throw new ProblemError('over_limit', `The input holds more than ${maxItems} puzzles.`);
      }
      let written: ChunkItem = item;
      if (samples.length < SAMPLE_SIZE && 'request' in item) {
        const milliseconds = millisecondsFor(item);
        if (milliseconds >= SAMPLE_MS) written = { ...item, isSlow: true };
        samples.push(milliseconds);
        affordable = chunkMs / lowerMedian(samples);
      }
      chunk.add(written);
      const most = Math.max(maxChunkItems, firstIndex * chunkGrowth);
      const size = Math.min(Math.max(affordable, firstIndex * MIN_SHARE), most);
      if (chunk.count < size && chunk.characters < MAX_CHUNK_CHARACTERS) continue;
      yield chunk;
      chunk = new ChunkWriter(firstIndex + chunk.count);
    }
  }
  if (chunk.count > 0) yield chunk;
}

/** Not the mean, because the first items also pay for compiling the engine. */
function lowerMedian(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor((samples.length - 1) / 2)] ?? 0;
}
