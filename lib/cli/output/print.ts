import type { Reading } from '../../records/choice.js';
import { describeReading } from '../../results/reading.js';
import { duration, withCommas } from '../../results/wording.js';
import type { Input } from '../input.js';
import { EXIT_FAILURE, type Shell, write } from '../shell.js';
import type { Task } from '../task.js';
import { addGrades, type Grades, summaryOfGrades } from './grades.js';
import { Progress } from './progress.js';
import type { Report } from './report.js';

/** A shorter run gets a closing summary only if something went wrong that was not said already. */
const LONG_RUN_MS = 1_000;

type Totals = Pick<Report, 'items' | 'errors' | 'verdicts'>;

/** Prints reports as they come, with a progress bar and a summary, and sets the exit code. */
export async function printReports(
  task: Task,
  reports: AsyncIterable<Report>,
  { expectedItems, isTyped, reading = {} }: Omit<Input, 'batches'>,
  shell: Shell,
): Promise<void> {
  const { stdout, stderr } = shell;
  const { style } = task;
  const grades: Grades = new Map();
  const progress = new Progress(stderr);
  const totals: Totals = { items: 0, errors: 0, verdicts: {} };
  let header = task.keepsAll ? '' : (task.writer.headerOf?.(task) ?? '');
  try {
    for await (const report of reports) {
      add(totals, report);
      addGrades(grades, report.grades ?? []);
      if (report.errors > 0) shell.exitCode = EXIT_FAILURE;
      if (report.complaints || (report.text && stdout.isTTY)) progress.erase();
      await write(stdout, header + report.text);
      await write(stderr, report.complaints);
      header = '';
      if (isTyped) continue;

      const done = totals.items + (report.shareOfNext ?? 0);
      const expected = expectedItems();
      const status = totals.items > 0 ? puzzles(totals.items) : detailsOf(totals);
      await progress.show(done > 0 && expected ? done / expected : undefined, status);
    }
  } finally {
    progress.erase();
  }
  const hasQuietErrors = totals.errors > 0 && style.format !== 'plain' && !stdout.isTTY;
  const isLong = progress.elapsedMs() >= LONG_RUN_MS && !isTyped;
  const hasUngraded = totals.errors > 0 && grades.size > 0;
  const namesFields = isNoteworthy(reading) && (!task.operation.output?.hasListedRemarks || isLong);
  if (namesFields) await write(stderr, `${describeReading(reading)}\n`);
  if (isLong || hasQuietErrors || hasUngraded)
    await write(stderr, summaryOf(totals, progress.elapsedMs()));
  await write(stderr, summaryOfGrades(grades, task));
}

/** The fields of a request leave nothing to decide. */
function isNoteworthy({ boardField, attemptField, refField, title }: Reading): boolean {
  const isOwn = (name: string | undefined): boolean =>
    /^(?:board|n|rules|attempt|ref|)$/.test(name ?? '');
  return title !== undefined || ![boardField, attemptField, refField].every(isOwn);
}

function add(totals: Totals, { items, errors, verdicts }: Report): void {
  totals.items += items;
  totals.errors += errors;
  for (const [verdict, count] of Object.entries(verdicts)) {
    totals.verdicts[verdict] = (totals.verdicts[verdict] ?? 0) + count;
  }
}

function summaryOf(totals: Totals, elapsedMs: number): string {
  const details = detailsOf(totals);
  return `${puzzles(totals.items)} in ${duration(elapsedMs)}${details && `: ${details}`}\n`;
}

function detailsOf({ errors, verdicts }: Totals): string {
  const counts = Object.entries(verdicts).sort(([, a], [, b]) => b - a);
  if (errors > 0) counts.push([errors === 1 ? 'error' : 'errors', errors]);
  return counts.map(([verdict, count]) => `${withCommas(count)} ${verdict}`).join(', ');
}

function puzzles(count: number): string {
  return `${withCommas(count)} ${count === 1 ? 'puzzle' : 'puzzles'}`;
}
