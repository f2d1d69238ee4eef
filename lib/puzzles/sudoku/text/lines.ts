import type { Fields } from '../../../input/fields.js';
import { type Found, type Line, recordAt, type Unread, unreadableAt } from '../../text/found.js';
import type { Layout } from '../../text/layouts.js';
import { isMapWord } from '../../text/maps.js';
import { isComment, isFiller } from '../../text/prose.js';
import { isBlankMark, isBoxlessBoard, MAX_ROW_CELLS } from '../notations/cells.js';
import { CLASSIC_CELLS, isClassicIfDigitsAndDots } from '../notations/classic-line.js';
import { isCellCount } from '../notations/sizes.js';
import { isRounded } from '../notations/spreadsheet-damage.js';
import { hasRuleIn } from '../rules/in-fields.js';
import { hasTooFewCells, isPencilRow } from './grid/text.js';
import {
  areMostlyCells,
  boardWordsOf,
  cellsOfLine,
  contentOf,
  hasBlanks,
  mayAnswer,
  placeOf,
  refAhead,
} from './line-fields.js';
import { recordsOfNotatedWords } from './notated-lines.js';
import type { SudokuRequests, TextOptions } from './requests.js';
import { fitsSmallBoard, isSurelySmallBoard, SMALL_BOARD_CELLS } from './small-boards.js';

const SPACES_AS_BLANKS = /^(?=[1-9 ]{81}$).* {2}/;
/** `#12` ahead of a puzzle is its number and not a comment. */
const NUMBERED = /^#\d+[\s,;:]/;
const MAX_BOARD_LINE = 10_000;

/** One puzzle a line, alone or among ids, ratings, solutions and comments. */
export class LineReader implements Layout {
  /** The length of the latest board, or 0 once another format has followed it. */
  private lastLength = 0;
  /** Where the latest line with a puzzle and an answer had the answer. */
  private answerPlace: string | undefined;
  /** A first line with only a full board waits for the next, which may show that it is an answer. */
  private held: { record: Found; place: string } | undefined;

  /** The numbers of the two latest lines that had a puzzle. */
  private earlierLine = -1;
  private latestLine = -1;

  constructor(
    private readonly options: TextOptions,
    private readonly requests: SudokuRequests,
  ) {}

  read(line: Line): Found[] | undefined {
    const { held } = this;
    const records = this.readLine(line);
    if (records?.length) {
      if (!line.isDigitsAndDots)
        noteRules(besideBoards(line.plain, records), records, this.options);
      this.earlierLine = this.latestLine;
      this.latestLine = line.number;
    }
    return held && records?.length ? [...this.release(), ...records] : records;
  }

  /** Whether a puzzle stands right above or below these lines. */
  adjoins(first: number, last: number): boolean {
    return [this.earlierLine, this.latestLine].some(
      (line) => line === first - 1 || line === last + 1,
    );
  }

  private readLine(line: Line): Found[] | undefined {
    if (isClassic(line) && !this.options.box && !this.options.symbols) {
      this.lastLength = CLASSIC_CELLS;
      return [{ line: line.number, request: { board: line.text } }];
    }
    const { number, plain } = line;
    if (isComment(plain) && !NUMBERED.test(plain)) return undefined;
    if (hasTooFewCells(plain)) return undefined;
    const text = contentOf(plain.slice(0, MAX_BOARD_LINE));
    if (isFiller(text) && !this.isEmptyBoard(text)) return this.lastLength > 0 ? [] : undefined;
    const notated = recordsOfNotatedWords(line, this.options);
    if (notated) return notated;
    if (isPencilRow(text)) return undefined;
    if (SPACES_AS_BLANKS.test(plain)) return this.readWords(line, plain.replaceAll(' ', '.'));
    return this.readWords(line, text) ?? this.readSeparatedCells(number, text);
  }

  /** Spares the other formats a look at each of a million plain lines. */
  continuesWith(line: Line): boolean {
    return isClassic(line);
  }

  finish(): Found[] {
    this.lastLength = 0;
    return this.release();
  }

  private release(): Found[] {
    const { held } = this;
    this.held = undefined;
    if (!held) return [];
    return [held.place === this.answerPlace ? lacksPuzzle(held.record.line) : held.record];
  }

  isOnePerLine(): boolean {
    return true;
  }

  /** A line of dashes is a rule, unless it is just as long as a board. */
  private isEmptyBoard(text: string): boolean {
    return [CLASSIC_CELLS, this.lastLength].includes(text.length) && /^([_*-])\1+$/.test(text);
  }

  private readWords({ number, plain }: Line, text: string): Found[] | undefined {
    const words = boardWordsOf(text, this.options);
    const boards = words.length > 1 ? words.filter((word) => !isMapWord(word)) : words;
    const [board, answer] = boards;
    if (board === undefined) return undefined;
    if (this.mayBeRowOfGrid(board, text)) return undefined;
    const isFirst = this.lastLength === 0;
    this.lastLength = board.length;
    const read = (): Fields =>
      this.requests.withAttempt(this.requests.ofWord(board, answer), answer);
    const record = recordAt(number, read, refAhead(board, plain));
    if (answer === undefined) {
      const place = hasBlanks(board) ? '*' : placeOf(board, text);
      if (place === this.answerPlace) return [lacksPuzzle(number)];
      if (isFirst && !place.startsWith('*')) this.held = { record, place };
      if (this.held?.record === record) return [];
    } else if (this.options.withAttempt || mayAnswer(answer, board)) {
      const place = placeOf(answer, text);
      this.answerPlace = place.startsWith('*') ? undefined : place;
    } else {
      const puzzles = mayAnswer(board, answer) ? [answer] : boards;
      return puzzles.map((puzzle) => recordAt(number, () => this.requests.ofWord(puzzle)));
    }
    return [record];
  }

  private mayBeRowOfGrid(word: string, text: string): boolean {
    if (isBoxlessBoard(word, this.options.box)) return false;
    const isShortAndAlone = word.length <= MAX_ROW_CELLS && word === text && !isRounded(word);
    return isShortAndAlone && this.lastLength !== SMALL_BOARD_CELLS;
  }

  private readSeparatedCells(line: number, text: string): Found[] | undefined {
    const cells = cellsOfLine(text);
    const isSmall = this.lastLength === SMALL_BOARD_CELLS ? fitsSmallBoard : isSurelySmallBoard;
    const isLarge = cells.length > MAX_ROW_CELLS && areMostlyCells(cells);
    if (!isLarge && !isSmall(cells, this.options)) return undefined;
    this.lastLength = cells.length;
    return [recordAt(line, () => this.requestOfCells(cells))];
  }

  /** Twice the cells of a board, the later half all filled, are a puzzle and its solution. */
  private requestOfCells(cells: string[]): Fields {
    const half = cells.length / 2;
    const answer = cells.slice(half);
    if (!isCellCount(half, this.options.box) || answer.some(isBlankMark)) {
      return this.requests.ofCells(cells);
    }
    return this.requests.withAttempt(this.requests.ofCells(cells.slice(0, half)), answer);
  }
}

function isClassic({ text, isDigitsAndDots }: Line): boolean {
  return isDigitsAndDots && isClassicIfDigitsAndDots(text);
}

function lacksPuzzle(line: number): Found {
  return unreadableAt(line, 'The line has a solution but no puzzle.');
}

/** A link may have a map of its own, and reads that itself. */
function besideBoards(text: string, records: Found[]): string {
  const boards = records.map((record) => 'request' in record && record.request.board);
  return boards.reduce<string>(
    (rest, board) =>
      typeof board === 'string' && /[=:,]/.test(board) ? rest.replace(board, '') : rest,
    text,
  );
}

/** What else a puzzle's line has may be its rules. A prompt may repeat those that its request has. */
function noteRules(text: string, records: Found[], { hasRules }: TextOptions): void {
  const words = text.match(/[\w.]{16,}/g) ?? [];
  // An id may look like the map of a smaller board.
  const longest = Math.max(...words.map(({ length }) => length));
  const hasMap = words.some(
    (word) => word.length === longest && word !== text.trim() && isMapWord(word),
  );
  const parts: Unread['parts'] | false = hasMap
    ? { regions: 'the map of regions on its line' }
    : !hasRules && hasRuleIn(text) && { rules: 'the list of rules on its line' };
  if (parts) for (const record of records) record.unread = { parts, isCertain: true };
}
