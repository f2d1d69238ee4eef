import { type Deadline, deadlineIn, noDeadline } from '../../search/deadline.js';
import { type Batch, isLone, sliceOf } from '../input.js';
import type { Report } from '../output/report.js';
import type { Task } from '../task.js';
import { readyFor, takeTurn } from './turn.js';

/** About what it takes to start threads. A run that ends sooner does better without them. */
const ALONE_MS = 100;

/** Computes on this machine, in input order: first on this thread, and on more if the run goes on. */
export async function* computeHere(
  task: Task,
  batches: AsyncGenerator<Batch>,
  threads: number,
): AsyncGenerator<Report> {
  let alone: Deadline | undefined;
  for await (const batch of batches) {
    const ready = await readyFor(task, batch);
    alone ??= deadlineIn(ALONE_MS);
    // Another thread would answer a lone puzzle no sooner, unless its search can be split.
    const canBeShared = threads > 1 && (!isLone(batch) || task.operation.split !== undefined);
    const rest = yield* computeUntil(ready, batch, canBeShared ? alone : noDeadline);
    // Quick puzzles never look at the deadline, so none may be left over although it has passed.
    if (rest.items.length === 0 && !(canBeShared && alone.hasPassed())) continue;
    const itemMs = ALONE_MS / rest.firstIndex;
    const { computeInThreads } = await import('./threads.js');
    return yield* computeInThreads(task, { first: rest, later: batches, itemMs }, threads);
  }
}

/** Returns the items that it did not get to. */
function* computeUntil(task: Task, batch: Batch, stop: Deadline): Generator<Report, Batch> {
  let rest = batch;
  do {
    const { report } = takeTurn(task, rest, stop);
    yield report;
    rest = sliceOf(rest, report.items);
  } while (rest.items.length > 0 && !stop.hasPassed());
  return rest;
}
