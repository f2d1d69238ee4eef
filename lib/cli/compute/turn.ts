import { openItem, resultOf } from '../../operations/items.js';
import { runUnlessStopped } from '../../operations/run.js';
import { deadlineIn, noDeadline } from '../../search/deadline.js';
import { loadLanguagesOf } from '../../words/languages.js';
import type { Fields } from '../flags.js';
import type { Batch } from '../input.js';
import type { Entry } from '../output/entry.js';
import { type Report, reportOn } from '../output/report.js';
import type { Task } from '../task.js';

/** Short enough for results to flow and for the progress bar to move. */
export const TURN_MS = 50;

/** From about here on, compiling the request's schema has paid for itself. */
const MANY_ITEMS = 10_000;

export interface Turn {
  report: Report;
  milliseconds: number;
}

/** A turn does not wait, so what it needs for a batch is loaded before it. */
export async function readyFor(task: Task, batch: Batch): Promise<Task> {
  const requests = batch.items.map((item) => 'request' in item && item.request);
  await loadLanguagesOf([task.options, ...requests]);
  if (batch.firstIndex + batch.items.length < MANY_ITEMS) return task;
  const { compiled } = await import('../../operations/compiled.js');
  return { ...task, operation: compiled(task.operation) };
}

/** Answers the first items of a batch: one at least, unless `stop` passes, and more if time allows. */
export function takeTurn(task: Task, { firstIndex, items }: Batch, stop = noDeadline): Turn {
  const started = performance.now();
  const end = deadlineIn(TURN_MS);
  const entries: Entry[] = [];
  // The totals of grades tell puzzles apart by their ids.
  const isAnonymous = task.style.format === 'plain' && task.operation.judges !== 'reply';
  for (const item of items) {
    const question = openItem(task.operation, item, task.options, Infinity, isAnonymous);
    const outcome = 'error' in question ? question : runUnlessStopped(question, stop);
    if (!outcome) break;
    const result = resultOf(firstIndex + entries.length, item, outcome);
    entries.push({ result, request: 'error' in question ? {} : (question.request as Fields) });
    if (end.hasPassed()) break;
  }
  return { report: reportOn(task, entries), milliseconds: performance.now() - started };
}
