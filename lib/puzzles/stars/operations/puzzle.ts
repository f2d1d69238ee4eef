import { InputError } from '../../../input/input-error.js';
import type {
  Attempt,
  PlainSolution,
  Puzzle,
  Square,
  Values,
} from '../../../operations/common/puzzle.js';
import { checkReference } from '../../../operations/common/reference.js';
import { type Status, verdictOn } from '../../../operations/common/verdict.js';
import type { Deadline } from '../../../search/deadline.js';
import type { Page, PageOptions, SearchOptions, SearchOutcome } from '../../../search/search.js';
import { byUnit, type Solution, squareOf, unitOf } from '../board.js';
import { starsId } from '../canonical.js';
import type { SolvedPuzzle } from '../logic/grid.js';
import { type LabelledBoard, readMarksOn, readStars, writeFields } from '../notations/index.js';
import { type Marks, readMarks, writeStars } from '../notations/marks.js';
import { conflictsOf, fillsEveryRow, mistakesIn, type StarsConflict } from '../rules.js';
import { countSolutions, pageOfSolutions } from '../search/enumeration.js';
import { search } from '../search/index.js';
import type { StarsRequest } from './schemas.js';

export function openStars(request: StarsRequest): StarsPuzzle {
  return new StarsPuzzle(readStars(request));
}

/** Logic takes only puzzles that are proved unique, and `solved` is present for those. */
export function proveUnique(
  puzzle: StarsPuzzle,
  deadline: Deadline,
): { status: Status; solved?: SolvedPuzzle } {
  const { status, solution } = verdictOn(puzzle, deadline);
  if (status !== 'unique') return { status };
  return { status, solved: { ...puzzle.board, solution: solution as Solution } };
}

export class StarsPuzzle implements Puzzle<string[], StarsConflict> {
  constructor(readonly board: LabelledBoard) {}

  get id(): string {
    return starsId(this.board);
  }

  plain(): Record<string, unknown> {
    return { ...writeFields(this.board), board: this.write(this.board.givens) };
  }

  /** A map is somebody's work. */
  isEmpty(): boolean {
    return false;
  }

  isComplete(): boolean {
    return fillsEveryRow(this.board, this.board.givens);
  }

  conflicts(): StarsConflict[] {
    return conflictsOf(this.board, this.board.givens);
  }

  search(options: SearchOptions<Values>): SearchOutcome {
    return search(this.board, options);
  }

  count(limit: number, deadline: Deadline): SearchOutcome {
    return countSolutions(this.board, limit, deadline);
  }

  page(options: PageOptions): Page<Values> {
    return pageOfSolutions(this.board, options);
  }

  readMarks(attempt: unknown): Marks {
    return readMarksOn(this.board, attempt, 'In the attempt');
  }

  readAttempt(attempt: unknown): Attempt<StarsConflict> {
    return this.attemptOf(this.readMarks(attempt));
  }

  readReference(solution: unknown): Solution {
    const marks = readMarksOn(this.board, solution, 'In the solution');
    const due = this.board.size * this.board.stars;
    if (marks.stars.length !== due) {
      const fault = `it has ${marks.stars.length} stars, but with stars = ${this.board.stars} the puzzle has ${due}`;
      throw new InputError('invalid_board', `In the solution: ${fault}.`);
    }
    checkReference(this.attemptOf(marks));
    return Int32Array.from(marks.stars);
  }

  blankCount(): number {
    return this.board.size * this.board.stars - this.board.givens.length;
  }

  write(stars: Iterable<number>): string[] {
    return writeStars(this.board.size, stars);
  }

  writtenBytes(): number {
    return this.board.size * (this.board.size + '"",'.length) + '[],'.length;
  }

  /** For each row, the columns of its stars. */
  toPlain(written: string[]): PlainSolution {
    const { size } = this.board;
    const rows = byUnit(this.board, readMarks(written).stars).slice(0, size);
    return rows.map((cells) => cells.map((cell) => cell % size));
  }

  fromPlain(rows: PlainSolution): Solution | undefined {
    const { size, givens } = this.board;
    const squares = rows.flatMap((columns, row) =>
      [columns].flat().map((column) => ({ row, column })),
    );
    if (squares.some(({ row, column }) => row >= size || column < 0 || column >= size))
      return undefined;
    const stars = this.cellsOf(squares);
    const isSolution =
      fillsEveryRow(this.board, stars) &&
      conflictsOf(this.board, stars).length === 0 &&
      givens.every((cell) => stars.includes(cell));
    return isSolution ? Int32Array.from(stars) : undefined;
  }

  squaresOf(cells: readonly number[]): Square[] {
    return cells.map((cell) => squareOf(this.board.size, cell));
  }

  cellsOf(squares: Square[]): number[] {
    const cells = new Set(squares.map(({ row, column }) => row * this.board.size + column));
    return [...cells].sort((one, other) => one - other);
  }

  attemptOf(marks: Marks): Attempt<StarsConflict> {
    const { board } = this;
    const { stars } = marks;
    const inRows = byUnit(board, new Set([...stars, ...board.givens]));
    // A row with stars to spare would be right by chance.
    const isEntry = (cell: number): boolean =>
      !board.givens.includes(cell) && inRows[unitOf(board, 0, cell)]!.length <= board.stars;
    return {
      isComplete: () => fillsEveryRow(board, stars),
      conflicts: () => conflictsOf(board, stars),
      changedGivens: () => this.squaresOf(board.givens.filter((cell) => !stars.includes(cell))),
      mistakes: (solution) => this.squaresOf(mistakesIn(marks, solution as Solution)),
      entries: () => this.squaresOf(stars.filter(isEntry)),
    };
  }
}
