import type { Puzzle } from '../../operations/common/puzzle.js';
import { type Status, verdictOn } from '../../operations/common/verdict.js';
import { type Item, openItem } from '../../operations/items.js';
import { timeoutOf } from '../../operations/operation.js';
import { outcomeOf } from '../../operations/run.js';
import type { Figure, FileTools } from '../../puzzles/file-tools.js';
import { printable } from '../../results/printable.js';
import { describeReading } from '../../results/reading.js';
import { type Conflict, clashes, placeOf, withCommas } from '../../results/wording.js';
import { deadlineIn } from '../../search/deadline.js';
import { list } from '../../words/message.js';
import { inEnglish, type Words } from '../../words/words.js';
import type { Fields } from '../flags.js';
import type { Input } from '../input.js';
import { Progress } from '../output/progress.js';
import { type Shell, write } from '../shell.js';
import { type Level, ratedLevel, statedLevel, textIn } from './levels.js';

/** A book is held in memory until all of it is known to be sound. */
const MAX_PUZZLES = 10_000;

/** A puzzle that is proved fit to print. */
export interface Printable extends Figure {
  number: number;
  /** Where it stands in the input, for errors. */
  place: string;
  level?: Level;
  /** What its record has in the column of chapters. */
  chapter?: string;
}

/** The name of its kind, or those of its variants. */
export function variantOf({ names, drawing: { words = inEnglish } }: Printable): string {
  return words.say(list('commas', names));
}

interface Wanted {
  words: Words;
  about: boolean;
  levels: boolean;
  levelField?: string;
  chapterField?: string;
}

const FAULTS: Record<Exclude<Status, 'unique' | 'invalid'>, string> = {
  multiple: 'The puzzle has more than one solution.',
  unsolvable: 'The puzzle has no solution.',
  undecided: 'The time ran out before the puzzle was proved unique. --timeout-ms can give more.',
};

/** Names every record that is unfit, and then throws, since a book with a gap is a wrong book. */
export async function readPuzzles(
  files: FileTools,
  { batches, expectedItems, isTyped, reading = {} }: Input,
  options: Fields,
  wanted: Wanted,
  { stderr }: Shell,
): Promise<Printable[]> {
  const progress = new Progress(stderr);
  const puzzles: Printable[] = [];
  let count = 0;
  try {
    for await (const { items } of batches) {
      if (count + items.length > MAX_PUZZLES) {
        throw new Error(`A book takes at most ${withCommas(MAX_PUZZLES)} puzzles. Split the file.`);
      }
      for (const item of items) {
        const { puzzle, remarks } = examine(files, item, ++count, options, wanted);
        if (puzzle) puzzles.push(puzzle);
        for (const remark of remarks) {
          progress.erase();
          const parts = ['gridproof', placeOf(item), printable(remark)];
          await write(stderr, `${parts.filter(Boolean).join(': ')}\n`);
        }
        const expected = expectedItems();
        if (!isTyped)
          await progress.show(expected && count / expected, `${withCommas(count)} read`);
      }
    }
  } finally {
    progress.erase();
  }
  if (reading.title !== undefined) await write(stderr, `${describeReading(reading)}\n`);
  if (puzzles.length === count) return puzzles;
  const unfit = `${withCommas(count - puzzles.length)} of ${withCommas(count)}`;
  throw new Error(`Nothing was written, because ${unfit} cannot be printed.`);
}

function examine(
  files: FileTools,
  item: Item,
  number: number,
  options: Fields,
  { words, about, levels, levelField, chapterField }: Wanted,
): { puzzle?: Printable; remarks: string[] } {
  const question = openItem(files.print, item, options, Infinity);
  if ('error' in question) return { remarks: [question.error.detail] };
  const puzzle = question.puzzle as Puzzle<unknown, Conflict>;
  const { warnings = [] } = puzzle;
  const remarks = warnings.map((warning) => `warning: ${warning}`);
  const timeout = timeoutOf(question.request);

  const vouched = outcomeOf(() => puzzle.vouchedFor?.(deadlineIn(timeout), false));
  if ('error' in vouched) return { remarks: [vouched.error.detail] };
  const { status, solution } = verdictOn(puzzle, deadlineIn(timeout));
  if (status !== 'unique' || !solution || puzzle.isComplete())
    return { remarks: [...remarks, faultOf(puzzle, status)] };

  const figure = files.figureOf(puzzle, solution);
  const level = levels
    ? (statedLevel(item.kept, words, levelField) ?? ratedLevel(figure, words, deadlineIn(timeout)))
    : undefined;
  const place = placeOf(item) || `puzzle ${number}`;
  const chapter = chapterField && textIn(item.kept ?? {}, chapterField);
  const drawing = { ...figure.drawing, words, ...(!about && { about: undefined }) };
  return { puzzle: { ...figure, drawing, number, place, level, chapter }, remarks };
}

function faultOf(puzzle: Puzzle<unknown, Conflict>, status: Status): string {
  if (status === 'unique') return 'The board is full, so there is nothing to solve.';
  if (status === 'invalid') return `The puzzle is invalid: ${clashes(puzzle.conflicts())}.`;
  return FAULTS[status];
}
