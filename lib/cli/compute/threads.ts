import { pMapIterable } from 'p-map';
import type { Piscina } from 'piscina';
import { ThreadPool } from '../../local/thread-pool.js';
import type { Item } from '../../operations/items.js';
import { packItems } from '../../operations/packed-items.js';
import { type Batch, isLone, sliceOf } from '../input.js';
import type { Report } from '../output/report.js';
import type { Task } from '../task.js';
import { shareCount } from './shared-count.js';
import type { Order, TaskByName } from './thread.js';
import { TURN_MS, type Turn } from './turn.js';

/** Half a turn, so that most batches are finished in one. */
const BATCH_MS = TURN_MS / 2;

const QUICK_ITEM_MS = 0.1;

/** Left to itself, V8 would go on growing this part of each heap for the first million puzzles. */
const YOUNG_HEAP_MB = 16;

/** For each core: the batches being worked on, and those that may wait behind a slow puzzle. */
const OPEN_BATCHES = 3;
const UNPRINTED_BATCHES = 32;

/** The report on the start of a batch, and the work on the rest of it. */
interface Work {
  report: Report;
  rest: Promise<Work>[];
}

/** What is left of the input when a run turns to threads. */
interface Remainder {
  first: Batch;
  later: AsyncIterable<Batch>;
  /** The pace so far. */
  itemMs: number;
}

/** Computes on several cores, in input order. A lone item gets here only if it is a long count. */
export async function* computeInThreads(
  task: Task,
  { first, later, itemMs }: Remainder,
  cores: number,
): AsyncGenerator<Report> {
  const pool = startPool(task, cores, itemMs);
  async function* batches(): AsyncGenerator<Batch> {
    if (!isLone(first)) yield first;
    yield* later;
  }
  try {
    if (isLone(first)) yield* shareCount(task, first.items[0] as Item, pool);
    yield* shareBatches(batches(), pool, itemMs);
  } finally {
    await pool.destroy();
  }
}

function startPool(task: Task, cores: number, itemMs: number): Piscina {
  const {
    operation: { kind, name },
    boards: _loadedThere,
    writer: _likewise,
    ...settings
  } = task;
  return new ThreadPool('bin/gridproof-thread.js', {
    workerData: { ...settings, operation: { kind, name } } satisfies TaskByName,
    minThreads: 0,
    maxThreads: cores,
    // With its next batch at hand a thread need not wait, but slow puzzles should go to a free one.
    concurrentTasksPerWorker: itemMs < QUICK_ITEM_MS ? 2 : 1,
    idleTimeout: Infinity,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
}

/**
 * One puzzle takes microseconds and another seconds. So batches are cut to the pace of the latest
 * turn, and what a thread has not reached when its turn ends is cut again and handed round.
 */
async function* shareBatches(
  batches: AsyncIterable<Batch>,
  pool: Piscina,
  itemMs: number,
): AsyncGenerator<Report> {
  function* cut(batch: Batch): Generator<Batch> {
    for (let start = 0; start < batch.items.length; ) {
      const piece = sliceOf(batch, start, Math.max(1, Math.floor(BATCH_MS / itemMs)));
      start += piece.items.length;
      yield piece;
    }
  }
  async function* pieces(): AsyncGenerator<Batch> {
    for await (const batch of batches) yield* cut(batch);
  }
  async function workOn(batch: Batch): Promise<Work> {
    const turn: Turn = await pool.run({
      firstIndex: batch.firstIndex,
      packed: packItems(batch.items),
    } satisfies Order);
    const pace = turn.milliseconds / turn.report.items;
    // In a short turn, one pause of the garbage collector would pass for slow puzzles.
    if (pace < itemMs || turn.milliseconds > BATCH_MS) itemMs = pace;
    const rest = Array.from(cut(sliceOf(batch, turn.report.items)), workOn);
    // A failure is thrown when its place in the output comes, and must not end the process before.
    for (const work of rest) work.catch(() => undefined);
    return { report: turn.report, rest };
  }

  const concurrency = pool.maxThreads * OPEN_BATCHES;
  const backpressure = pool.maxThreads * UNPRINTED_BATCHES;
  for await (const work of pMapIterable(pieces(), workOn, { concurrency, backpressure })) {
    yield* reportsOf(work);
  }
}

async function* reportsOf({ report, rest }: Work): AsyncGenerator<Report> {
  yield report;
  for (const work of rest) yield* reportsOf(await work);
}
