import type { Result } from '../../operations/items.js';
import { printable } from '../../results/printable.js';
import { placeOf } from '../../results/wording.js';
import type { Task } from '../task.js';
import type { Entry } from './entry.js';
import { type Grades, gradesOf } from './grades.js';

/** Some results, ready to print. Threads send these, since text crosses far faster than objects. */
export interface Report {
  text: string;
  /** For standard error. */
  complaints: string;
  /** How many items of the input it settles. */
  items: number;
  errors: number;
  /** How many answers came to each verdict. */
  verdicts: Record<string, number>;
  grades?: Grades;
  /** How far the next item has got, from 0 to 1. */
  shareOfNext?: number;
}

export function reportOn(task: Task, entries: Entry[]): Report {
  return reportWith(task.writer.textOf(task, entries), task, entries);
}

/** The report on entries that have been written as `text`. */
export function reportWith(text: string, task: Task, entries: Entry[]): Report {
  const { format } = task.style;
  const report: Report = { text, complaints: '', items: entries.length, errors: 0, verdicts: {} };
  for (const { result, isLaterPage } of entries) {
    if ('error' in result) {
      report.errors++;
      // The other formats have room for the cause beside the results.
      if (format === 'plain') report.complaints += complaintAbout(result, result.error.detail);
    } else {
      if (format !== 'json' && !isLaterPage)
        report.complaints += warningsAbout(result, result.answer);
      const verdict = verdictOf(result.answer);
      if (verdict) report.verdicts[verdict] = (report.verdicts[verdict] ?? 0) + 1;
    }
  }
  if (task.operation.judges === 'reply')
    report.grades = gradesOf(
      entries.map(({ result }) => result),
      task.by,
    );
  return report;
}

function warningsAbout(result: Result, { warnings = [] }: { warnings?: string[] }): string {
  return warnings.map((warning) => complaintAbout(result, `warning: ${warning}`)).join('');
}

export function complaintAbout(result: Result, detail: string): string {
  return `${['gridproof', placeOf(result), printable(detail)].filter(Boolean).join(': ')}\n`;
}

interface Judgements {
  correct?: boolean;
  valid?: boolean;
  level?: string | null;
  status?: string;
  exact?: boolean;
}

/** The one word under which the closing summary counts an answer. */
function verdictOf({ correct, valid, level, status, exact }: Judgements): string | undefined {
  if (correct !== undefined) return correct ? 'correct' : 'incorrect';
  if (valid !== undefined) return valid ? 'valid' : 'invalid';
  return level ?? status ?? (exact === false ? 'cut short' : undefined);
}
