import type { Fields } from '../../input/fields.js';
import { InputError } from '../../input/input-error.js';
import { notABoard } from '../../input/quote.js';
import { isFull, isSame, type Values } from '../relations.js';
import { answerJoiner, type ValuesOf } from './answer-pairs.js';
import { type Found, type Unread, withUnread } from './found.js';
import { isProse } from './prose.js';
import type { Scanner, ScanOptions } from './scanner.js';

/** More than these are no puzzle with its examples. */
const MAX_BOARDS = 100;

/** The one puzzle of a text, which may be a prompt. It is never read as a file. Throws `InputError`. */
export function onlyPuzzleIn(
  text: string,
  scannerFor: (options: ScanOptions) => Scanner,
  valuesOf: ValuesOf,
  isPrompt = isProse(text),
): { request: Fields; unread?: Unread } {
  const scanner = scannerFor({ isPrompt, withAttempt: isPrompt });
  const found: Found[] = [];
  const lines = text.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length && found.length <= MAX_BOARDS; at++) {
    scanner.read(at + 1, lines[at] as string);
    for (const record of scanner.take()) if (!isPrompt || isMeant(record)) found.push(record);
  }
  for (const record of scanner.end()) if (!isPrompt || isMeant(record)) found.push(record);

  const mayHaveExamples = isPrompt && found.length > 1 && found.length <= MAX_BOARDS;
  const [first, second] = mayHaveExamples ? withoutExamples(found, valuesOf) : found;
  const only = theOnly(first, second, text);
  const unread = found.reduce<Unread | undefined>(
    (all, each) => (each.unread ? withUnread(all, each.unread) : all),
    undefined,
  );
  return { request: only, unread };
}

/** The request of a text that should have given one record. */
export function theOnly(first: Found | undefined, second: Found | undefined, text: string): Fields {
  if (!first)
    throw new InputError(
      'invalid_board',
      isProse(text) ? notABoard(text) : 'The text holds no board.',
    );
  for (const record of [first, second]) {
    if (record && 'error' in record)
      throw /[\r\n]/.test(text.trim()) ? record.error.within(`Line ${record.line}`) : record.error;
  }
  if (!second && 'request' in first) return first.request;
  throw new InputError(
    'invalid_board',
    `The text holds more than one board: a second starts on line ${second?.line}. Use a job for many.`,
  );
}

/** Among words, a line that is no board is more words. */
function isMeant(record: Found): boolean {
  return 'request' in record || record.error.code !== 'unreadable';
}

/** A puzzle with its solution is a worked example, and a full board an example of the layout. */
function withoutExamples(found: Found[], valuesOf: ValuesOf): Found[] {
  const records = answerJoiner(valuesOf)(found, true);
  const boards = records.map((each): Values | undefined =>
    'request' in each ? valuesOf(each.request.board) : undefined,
  );
  // A link has more to it than its cells.
  const beyondCells = records.map((each, at) => {
    const board = 'request' in each && each.request.board;
    return typeof board === 'string' && board.length > (boards[at]?.length ?? 0) && board;
  });
  const repeats = (at: number, earlier: number): boolean =>
    isSame(boards[earlier], boards[at]) && beyondCells[earlier] === beyondCells[at];
  const isOpen = (record: Found, at: number): boolean =>
    'error' in record ||
    (!('attempt' in record.request) &&
      !isFull(boards[at]) &&
      !boards.slice(0, at).some((_, earlier) => repeats(at, earlier)));
  const open = records.filter(isOpen);
  return open.length > 0 ? open : records;
}
