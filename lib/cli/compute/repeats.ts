import { type Result, resultsIn } from '../../operations/items.js';
import type { Fingerprinted } from '../../puzzles/file-tools.js';
import { placeOf, withCommas } from '../../results/wording.js';
import { inJson } from '../load-task.js';
import { type Report, reportOn } from '../output/report.js';
import { RowWriter } from '../output/rows.js';
import type { Task } from '../task.js';

type First = NonNullable<Fingerprinted['repeats']>;

/** Half of a fingerprint takes half the memory, and at 128 bits still no two will meet by chance. */
const KEY_BYTES = 16;

/** The first puzzle with each fingerprint. */
export class Seen {
  private readonly firsts = new Map<string, First>();

  /** Gives the one before it, or else remembers this one. */
  earlierLike({ index, line, ref }: First, fingerprint: string, file?: string): First | null {
    const key = Buffer.from(fingerprint, 'hex').toString('latin1', 0, KEY_BYTES);
    const first = this.firsts.get(key);
    if (!first)
      this.firsts.set(key, file === undefined ? { index, line, ref } : { index, line, ref, file });
    return first ?? null;
  }
}

/** Has the fingerprints computed, and goes through them in order to find those seen before. */
export async function* markRepeats(
  task: Task,
  seen: Seen,
  compute: (task: Task) => AsyncIterable<Report>,
): AsyncGenerator<Report> {
  const rows = task.keepsAll ? new RowWriter(task) : undefined;
  const listsAll = !rows && (task.style.format === 'json' || task.style.format === 'csv');
  let byIdAlone = 0;
  for await (const { text } of compute(inJson(task))) {
    const results = resultsIn(text) as Result<Fingerprinted>[];
    const kept: Result[] = [];
    const verdicts = { different: 0, repeated: 0 };
    let remarks = '';
    for (const result of results) {
      const first = 'answer' in result ? seen.earlierLike(result, result.answer.fingerprint) : null;
      if ('answer' in result) {
        result.answer.repeats = first;
        verdicts[first ? 'repeated' : 'different']++;
        if (result.answer.byIdAlone) byIdAlone++;
      }
      if (first && !listsAll) remarks += remarkOn(result, first);
      else kept.push(result);
    }
    const report =
      rows?.reportOn(kept) ??
      reportOn(
        task,
        kept.map((result) => ({ result, request: task.options })),
      );
    yield { ...report, complaints: report.complaints + remarks, items: results.length, verdicts };
  }
  if (byIdAlone > 0)
    yield { text: '', complaints: caveatOn(byIdAlone), items: 0, errors: 0, verdicts: {} };
}

function caveatOn(count: number): string {
  const puzzles = count === 1 ? '1 puzzle was' : `${withCommas(count)} puzzles were`;
  return `${puzzles} compared by id alone. Disguised copies are found only among classic puzzles up to 9×9.\n`;
}

function remarkOn(repeat: First, first: First): string {
  if (first.file !== undefined)
    return `${placeOf(repeat) || 'the puzzle'} repeats ${placeOf(first)}\n`;
  // A JSON file may have all its puzzles on one line.
  const nameOf = (puzzle: First): string =>
    repeat.line === first.line ? `puzzle ${puzzle.index + 1}` : placeOf(puzzle);
  return `${nameOf(repeat)} repeats ${nameOf(first)}\n`;
}
