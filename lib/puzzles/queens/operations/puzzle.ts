import { InputError } from '../../../input/input-error.js';
import { counted } from '../../../input/quote.js';
import type {
  Attempt,
  PlainSolution,
  Puzzle,
  Square,
  Values,
} from '../../../operations/common/puzzle.js';
import { checkReference } from '../../../operations/common/reference.js';
import { ProblemError } from '../../../operations/problem.js';
import { sha256Hex } from '../../../operations/sha256.js';
import type { Deadline } from '../../../search/deadline.js';
import type {
  Page,
  PageOptions,
  SearchOptions,
  SearchOutcome,
  SplitCount,
} from '../../../search/search.js';
import { missingFrom } from '../../replies/pieces/draft.js';
import { EMPTY, type Placement } from '../board.js';
import { countSolutions } from '../count.js';
import {
  MAX_QUEENS_AS_ROWS,
  readQueens,
  type SpelledQueens,
  writeQueens,
} from '../notations/index.js';
import { pageOfSolutions } from '../pages.js';
import { findConflicts, isSolutionOf, type QueensConflict } from '../rules.js';
import { search } from '../search.js';
import { splitQueensCount } from '../split-count.js';
import type { QueensRequest, WrittenQueens } from './schemas.js';

export function openQueens(request: QueensRequest): QueensPuzzle {
  const board = boardOf(request);
  const { as: shape = board.shape, upToSymmetry = false } = request;
  if (shape === 'rows' && board.n > MAX_QUEENS_AS_ROWS) {
    const limit = `as: rows go up to n = ${MAX_QUEENS_AS_ROWS}, and n is ${board.n}.`;
    throw new ProblemError('over_limit', `${limit} Ask for a placement.`);
  }
  if (upToSymmetry && board.queens.length > 0) {
    throw new ProblemError('invalid_request', 'upToSymmetry: it needs a board with no queens.');
  }
  return new QueensPuzzle({ ...board, shape }, upToSymmetry);
}

function boardOf({ n, board, skipUnread }: QueensRequest): SpelledQueens {
  if (board === undefined) {
    if (n === undefined) throw new ProblemError('invalid_request', 'Give either n or board.');
    return { n, queens: [], shape: 'placement' };
  }
  const read = readQueens(board, skipUnread);
  if (n !== undefined && n !== read.n) {
    throw new ProblemError('invalid_request', `n is ${n}, but board has ${read.n} rows.`);
  }
  return read;
}

function readQueensAttempt(input: unknown, n: number, place: string): SpelledQueens {
  try {
    // A short placement would otherwise be blamed for columns beyond its own size.
    const attempt = Array.isArray(input) && input.length !== n ? undefined : readQueens(input);
    if (attempt?.n === n) return attempt;
    const rows = counted(attempt?.n ?? (input as unknown[]).length, 'row');
    throw new InputError('invalid_board', `It has ${rows}, but the board has ${n}.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw error.within(place);
  }
}

const NO_SOLUTION: SearchOutcome = { count: 0, end: 'exhausted' };

export class QueensPuzzle implements Puzzle<WrittenQueens, QueensConflict> {
  readonly id: string;
  /** Undefined if a row holds two queens, which rows of text can say and a placement cannot. */
  private readonly placement: Placement | undefined;

  constructor(
    readonly board: SpelledQueens,
    private readonly upToSymmetry: boolean,
  ) {
    this.id = queensId(board);
    this.placement = placementOf(board);
  }

  plain(): { board: WrittenQueens } {
    return { board: writtenBoard({ ...this.board, shape: 'placement' }) };
  }

  isEmpty(): boolean {
    return this.board.queens.length === 0;
  }

  isComplete(): boolean {
    return fillsEveryRow(this.board);
  }

  conflicts(): QueensConflict[] {
    return findConflicts(this.board.queens);
  }

  search(options: SearchOptions<Values>): SearchOutcome {
    return this.placement ? search(this.placement, options) : NO_SOLUTION;
  }

  count(limit: number, deadline: Deadline): SearchOutcome {
    const { placement, upToSymmetry } = this;
    return placement ? countSolutions(placement, { limit, deadline, upToSymmetry }) : NO_SOLUTION;
  }

  split(): SplitCount {
    const { placement, upToSymmetry } = this;
    if (placement) return splitQueensCount(placement, { upToSymmetry });
    return { split: () => [], advance: () => ({ count: 0, rest: [] }) };
  }

  page(options: PageOptions): Page<Values> {
    return this.placement
      ? pageOfSolutions(this.placement, options)
      : { solutions: [], next: null };
  }

  readAttempt(input: unknown): Attempt<QueensConflict> {
    return this.attemptOf(readQueensAttempt(input, this.board.n, 'In the attempt'));
  }

  readReference(solution: unknown): Placement {
    const reference = readQueensAttempt(solution, this.board.n, 'In the solution');
    const placement = placementOf(reference);
    if (!placement) throw new InputError('invalid_board', 'In the solution: a row has two queens.');
    checkReference(this.attemptOf(reference));
    return placement;
  }

  blankCount(): number {
    return this.board.n - this.board.queens.length;
  }

  attemptOf(attempt: SpelledQueens): Attempt<QueensConflict> {
    const { queens: givens } = this.board;
    return {
      isComplete: () => fillsEveryRow(attempt),
      conflicts: () => findConflicts(attempt.queens),
      changedGivens: () => missingFrom(attempt.queens, givens),
      mistakes: (solution) => attempt.queens.filter(({ row, column }) => solution[row] !== column),
      entries: () => aloneInTheirRows(attempt.queens, givens),
    };
  }

  write(solution: Placement): WrittenQueens {
    return writeQueens(solution, this.board.shape);
  }

  writtenBytes(): number {
    const { n, shape } = this.board;
    const rowBytes = shape === 'rows' ? n + '"",'.length : `${n},`.length;
    return n * rowBytes + '[],'.length;
  }

  toPlain(written: WrittenQueens): PlainSolution {
    return readQueens(written).queens.map(({ column }) => column);
  }

  fromPlain(solution: PlainSolution): Placement | undefined {
    const columns = Int32Array.from(solution.flat());
    return this.placement && isSolutionOf(this.placement, columns) ? columns : undefined;
  }
}

/** The SHA-256 of `queens/4/1,-,-,2`. Two queens in one row are written `0+2`. */
function queensId({ n, queens }: SpelledQueens): string {
  const rows = Array<string>(n).fill('-');
  for (const { row, column } of queens) {
    rows[row] = rows[row] === '-' ? `${column}` : `${rows[row]}+${column}`;
  }
  return sha256Hex(`queens/${n}/${rows.join(',')}`);
}

function placementOf({ n, queens }: SpelledQueens): Placement | undefined {
  const placement = new Int32Array(n).fill(EMPTY);
  for (const { row, column } of queens) {
    if (placement[row] !== EMPTY) return undefined;
    placement[row] = column;
  }
  return placement;
}

function fillsEveryRow({ n, queens }: SpelledQueens): boolean {
  return queens.filter(({ row }, at) => row !== queens[at - 1]?.row).length === n;
}

/** Only rows of text can show two queens in one row. */
export function writtenBoard(board: SpelledQueens): WrittenQueens {
  const { n, queens, shape } = board;
  const placement = placementOf(board);
  if (placement) return writeQueens(placement, shape);
  if (n > MAX_QUEENS_AS_ROWS)
    return writtenBoard({ n, shape, queens: aloneInTheirRows(queens, []) });
  const rows = Array.from({ length: n }, () => Array<string>(n).fill('.'));
  for (const { row, column } of queens) rows[row]?.fill('Q', column, column + 1);
  return rows.map((row) => row.join(''));
}

/** Those that share their row neither with one another nor with a given. `queens` are in order. */
function aloneInTheirRows(queens: Square[], givens: Square[]): Square[] {
  const givenRows = new Set(givens.map(({ row }) => row));
  return queens.filter(
    ({ row }, at) =>
      !givenRows.has(row) && queens[at - 1]?.row !== row && queens[at + 1]?.row !== row,
  );
}
