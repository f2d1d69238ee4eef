import type {
  Attempt,
  PlainSolution,
  Puzzle,
  Square,
  Values,
} from '../../../operations/common/puzzle.js';
import { checkReference } from '../../../operations/common/reference.js';
import type { Subject } from '../../../operations/operation.js';
import type { Deadline } from '../../../search/deadline.js';
import type { Page, PageOptions, SearchOptions, SearchOutcome } from '../../../search/search.js';
import { readAttempt } from '../attempt.js';
import { BLANK, type Cells } from '../board.js';
import { findConflicts, isSolutionOf, type SudokuConflict } from '../conflicts.js';
import { pageOfSolutions } from '../enumeration/pages.js';
import { squareOf } from '../grid.js';
import type { Marks } from '../logic/pencil-marks.js';
import { mistakesIn } from '../mistakes.js';
import { openBoard } from '../notations/index.js';
import type { SpelledSudoku } from '../notations/notation.js';
import { isBoxless } from '../notations/sizes.js';
import { rowsOf, writeSudoku } from '../notations/write.js';
import { unlabelled } from '../rules/fields.js';
import { revisionOf } from '../rules/variant.js';
import { search } from '../search/index.js';
import { sudokuId } from './id.js';
import type { WrittenSudoku } from './schemas.js';

/** A symbol of four bytes, two quotes, a comma, and a share of its row's brackets. */
const MAX_BYTES_PER_CELL = 8;

export class SudokuPuzzle implements Puzzle<WrittenSudoku, SudokuConflict> {
  private hashed: string | undefined;

  constructor(
    readonly board: SpelledSudoku,
    protected readonly shape = board.spelling.shape,
  ) {}

  get warnings(): readonly string[] | undefined {
    return this.board.warnings;
  }

  get id(): string {
    this.hashed ??= sudokuId(this.board);
    return this.hashed;
  }

  get revision(): number {
    return revisionOf(this.board.ruleset);
  }

  plain(): ReturnType<Subject['plain']> {
    const { box, size, variant } = this.board.ruleset;
    return {
      board: rowsOf(this.board.cells, size),
      box: isBoxless(box) ? undefined : box,
      rules: variant?.rules.map(unlabelled),
    };
  }

  isEmpty(): boolean {
    return !this.board.ruleset.variant && this.board.cells.every((value) => value === BLANK);
  }

  isComplete(): boolean {
    return !this.board.cells.includes(BLANK);
  }

  conflicts(): SudokuConflict[] {
    return findConflicts(this.board);
  }

  search(options: SearchOptions<Values>): SearchOutcome {
    return search(this.board, options);
  }

  count(limit: number, deadline: Deadline): SearchOutcome {
    return search(this.board, { limit, deadline });
  }

  page(options: PageOptions): Page<Values> {
    return pageOfSolutions(this.board, options);
  }

  readAttempt(attempt: unknown): Attempt<SudokuConflict> {
    return this.attemptOf(readAttempt(attempt, this.board).filled);
  }

  readReference(solution: unknown): Cells {
    const { filled } = readAttempt(solution, this.board, 'In the solution');
    checkReference(this.attemptOf(filled));
    return filled;
  }

  blankCount(): number {
    return this.board.cells.filter((value) => value === BLANK).length;
  }

  attemptOf(cells: Cells, marks?: Marks): Attempt<SudokuConflict> {
    const { ruleset, cells: givens } = this.board;
    const squaresWhere = (holds: (cell: number) => boolean): Square[] =>
      [...cells.keys()].filter(holds).map((cell) => squareOf(ruleset, cell));
    return {
      isComplete: () => !cells.includes(BLANK),
      conflicts: () => findConflicts({ ruleset, cells }),
      changedGivens: () =>
        squaresWhere((cell) => givens[cell] !== BLANK && cells[cell] !== givens[cell]),
      mistakes: (solution) =>
        mistakesIn(cells, solution, marks).map((cell) => squareOf(ruleset, cell)),
      entries: () => squaresWhere((cell) => givens[cell] === BLANK && cells[cell] !== BLANK),
    };
  }

  write(cells: Cells): WrittenSudoku {
    return writeSudoku(cells, { shape: this.shape, symbols: this.board.spelling.symbols });
  }

  writtenBytes(): number {
    return this.board.ruleset.cellCount * MAX_BYTES_PER_CELL;
  }

  toPlain(written: WrittenSudoku): PlainSolution {
    const { ruleset, spelling } = this.board;
    if (this.shape === 'numbers') return written as number[][];
    const { cells } = openBoard(written, { box: ruleset.box, symbols: spelling.symbols });
    return rowsOf(cells, ruleset.size);
  }

  fromPlain(solution: PlainSolution): Cells | undefined {
    const values = solution.flat();
    const cells = Uint8Array.from(values);
    const isIntact = values.every((value, cell) => value === cells[cell]);
    return isIntact && isSolutionOf(this.board, cells) ? cells : undefined;
  }
}
