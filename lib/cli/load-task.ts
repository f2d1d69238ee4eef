import type { Result } from '../operations/items.js';
import { findKind } from '../puzzles/index.js';
import { printableLines } from '../results/printable.js';
import { drawingsOf } from './output/drawings.js';
import type { Entry } from './output/entry.js';
import { linesOf } from './output/lines.js';
import type { Format } from './output/style.js';
import type { Task, Writer } from './task.js';

const jsonWriter: Writer = {
  textOf({ style }, entries) {
    let text = '';
    for (const { result } of entries) text += `${JSON.stringify(result)}\n`;
    // JSON leaves some control characters as they are. Escaped, they are still the same JSON.
    return style.isForTerminal ? printableLines(text) : text;
  },
};

/** A task without the code that follows from the rest. */
export type Plan = Omit<Task, 'writer' | 'boards'>;

export async function loadTask(plan: Plan): Promise<Task> {
  const boards = await findKind(plan.operation.kind).boards();
  return { ...plan, boards, writer: await writerFor(plan.style.format) };
}

/** For results that are read back on this thread before they are printed. */
export function inJson(task: Task): Task {
  return { ...task, style: { ...task.style, format: 'json' }, writer: jsonWriter };
}

async function writerFor(format: Format): Promise<Writer> {
  if (format === 'json') return jsonWriter;
  if (format !== 'csv') return { textOf: format === 'draw' ? drawingsOf : linesOf };
  const { csvHeaderOf, csvOf } = await import('../results/csv.js');
  const resultsOf = (entries: Entry[]): Result[] => entries.map(({ result }) => result);
  return { headerOf: csvHeaderOf, textOf: (task, entries) => csvOf(task, resultsOf(entries)) };
}
