import { ungrouped } from '../../../../input/groups.js';
import { InputError, orRefusal, unreadable } from '../../../../input/input-error.js';
import { Opened } from '../../../../input/opened.js';
import { counted, quote } from '../../../../input/quote.js';
import { type Found, type Line, recordAt, unreadableAt } from '../../../text/found.js';
import type { Layout } from '../../../text/layouts.js';
import { findConflicts } from '../../conflicts.js';
import { type SpelledSudoku, type SudokuOptions, UNREAD_MARKS } from '../../notations/notation.js';
import { MIN_SIZE, rulesetOfRows } from '../../notations/sizes.js';
import { USUAL_BOXES } from '../../ruleset.js';
import type { LineReader } from '../lines.js';
import { opened, type SudokuRequests } from '../requests.js';
import { areSmallBoards, fitsSmallBoard } from '../small-boards.js';
import { splitAtGaps } from './boundaries.js';
import { cellsOf, progressOf } from './cells.js';
import { mayBeHeader } from './labels.js';
import { BREAK, type Grid, gapsIn, hasIrregularWalls, hasWidth, type Row } from './row.js';
import { boundaryInRun, splitRun } from './runs.js';
import { drawnBox, mayBeBand } from './size.js';
import { hasTooFewCells, isRule, readRow } from './text.js';

const MAX_HELD_ROWS = 1_000;
/** More rows than this and still no whole grid is damage, which is sorted out in bulk. */
const MAX_PROMPT_ROWS = 50;

/** Boards drawn row by row: plain, spaced, ruled, framed, in a spreadsheet or with pencil marks. */
export class GridReader implements Layout {
  private held: Row[] = [];
  private lastBreak = 0;
  /** After a grid of the wrong height, the next may have been put together from two. */
  private mayBeOutOfStep = false;
  private wereSmallBoards = false;

  constructor(
    private readonly options: SudokuOptions,
    private readonly lines: LineReader,
    private readonly requests: SudokuRequests,
  ) {}

  read(line: Line): Found[] | undefined {
    const row = readRow(line, this.lastBreak, this.options.symbols);
    if (!row) return undefined;
    this.held.push(row);
    return this.held.length > MAX_HELD_ROWS ? this.makeRoom() : [];
  }

  /** Spares the other layouts a look at each row. */
  continuesWith({ text, isBare }: Line): boolean {
    return isBare && hasTooFewCells(text);
  }

  /** Whole grids go out at once. Damage waits, since the rows after it help to show its extent. */
  pause({ number, plain }: Line): Found[] {
    const { held } = this;
    const isBreak = !isRule(plain);
    if (isBreak) this.lastBreak = number;
    const isJustBelow = number - (held.at(-1)?.line ?? 0) <= 2;
    if (!isJustBelow || held.length < MIN_SIZE || held.length > MAX_PROMPT_ROWS) return [];
    // A rule also follows the first row of a Markdown table, so it proves less than a break does.
    if (!isBreak && gapsIn(held).some((gap) => gap >= BREAK)) return [];
    const grids = splitAtGaps(held, this.options.box);
    const isWhole = ({ rows, size }: Grid): boolean =>
      rows.length === size && !mayBeHeader(rows[0], size) && (isBreak || !mayBeBand(rows));
    return grids.slice(isBreak ? -1 : 0).every(isWhole) ? this.release(grids, []) : [];
  }

  finish(): Found[] {
    return this.release(splitAtGaps(this.held, this.options.box), []);
  }

  isOnePerLine(): boolean {
    const isSmallBoard = (row: Row): boolean =>
      /[1-4]/.test(row.text) && fitsSmallBoard(row.plain, this.options);
    return this.held.length === 0 ? this.wereSmallBoards : this.held.slice(-2).every(isSmallBoard);
  }

  private release(runs: Grid[], kept: Row[]): Found[] {
    this.held = kept;
    return ungrouped(runs.map((run) => this.recordsOfRun(run)));
  }

  /** Keeps the last run, which may go on, or its later half if it takes up most of the room. */
  private makeRoom(): Found[] {
    const runs = splitAtGaps(this.held, this.options.box);
    const last = runs.at(-1);
    if (!last || last.isHeaded) return this.release(runs, []);
    const isLong = last.rows.length > MAX_HELD_ROWS / 4;
    const boundary = isLong ? boundaryInRun(last, (grid) => this.isSound(grid)) : 0;
    const settled = isLong ? [{ ...last, rows: last.rows.slice(0, boundary) }] : [];
    return this.release([...runs.slice(0, -1), ...settled], last.rows.slice(boundary));
  }

  /** A run has no gap that divides it, but it may be several boards. */
  private recordsOfRun(run: Grid): Found[] {
    const { rows, size } = run;
    const areSmall = areSmallBoards(
      rows.map(({ plain }) => plain),
      this.options,
    );
    this.wereSmallBoards = areSmall === true;
    if (areSmall === undefined) return [smallOrLarge(rows)];
    if (areSmall) {
      return rows.map((row) => recordAt(row.line, () => this.requests.ofCells(row.plain)));
    }
    const areRules = rows.length !== size && rows.every(({ onlyMark }) => onlyMark !== undefined);
    if (areRules) return [];
    const isAmongLines = this.lines.adjoins(rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0);
    if (!isMeantAsGrids(run, isAmongLines)) return rows.map(strayRow);
    return splitRun(run, (grid) => this.isSound(grid)).map((grid) => this.recordInStep(grid));
  }

  private recordInStep(grid: Grid): Found {
    const { rows, size } = grid;
    const isPieced = this.mayBeOutOfStep && rows.length === size && gapsIn(rows).some(Boolean);
    const isDoubtful = isPieced && !this.isSound(grid);
    this.mayBeOutOfStep = isDoubtful || rows.length !== size;
    return isDoubtful ? outOfStep(rows) : this.recordOfGrid(grid);
  }

  private recordOfGrid(grid: Grid): Found {
    return recordAt(grid.rows[0]?.line ?? 0, () => {
      const board = this.boardOf(grid);
      if (!this.options.hasRules && hasIrregularWalls(grid))
        throw unreadable(
          'The grid is drawn with irregular walls, as a jigsaw is. Give its regions in --rules.',
        );
      const progress = progressOf(grid);
      // Its rows prove its size, where a short line may be a longer one that was cut.
      const own = grid.size < 9 ? { box: board.ruleset.box } : {};
      if (!progress) return { board: opened(board), ...own };
      const written = () => ({
        board: grid.rows.map(({ text }) => text).join('\n'),
        box: board.ruleset.box,
      });
      return { board: new Opened({ ...board, progress, unread: UNREAD_MARKS }, written), ...own };
    });
  }

  private boardOf(grid: Grid): SpelledSudoku {
    const cells = cellsOf(grid);
    return this.requests.boardOfCells(
      cells,
      rulesetOfRows(grid.size, this.options.box ?? drawnBox(grid)).box,
    );
  }

  private isSound(grid: Grid): boolean {
    const board = orRefusal(() => this.boardOf(grid));
    return !(board instanceof InputError) && findConflicts(board).length === 0;
  }
}

/** A few lines are each a fault of their own if they are unlike, or among one-line puzzles. */
function isMeantAsGrids({ rows, size }: Grid, isAmongLines: boolean): boolean {
  if (rows.length === size) return true;
  const areAlike = rows.length > 1 && rows.slice(0, -1).every((row) => hasWidth(row, size));
  return (
    USUAL_BOXES.has(size) &&
    (isAmongLines ? rows.length > size / 2 : areAlike || rows.length >= size / 2)
  );
}

function strayRow(row: Row): Found {
  const found = `${quote(row.text.trim())} has ${counted(row.plain.length, 'cell')}`;
  return unreadableAt(row.line, `${found}, and is neither a puzzle nor a row of a whole grid.`);
}

function smallOrLarge(rows: Row[]): Found {
  const doubt = 'These 16 lines could be one 16×16 or sixteen 4×4 boards.';
  return unreadableAt(rows[0]?.line ?? 0, `${doubt} Say which with "box": 4×4 or 2×2.`);
}

function outOfStep(rows: Row[]): Found {
  const doubt = 'These rows clash and follow a damaged grid, so they may be parts of two grids.';
  return unreadableAt(rows[0]?.line ?? 0, `${doubt} Mend that grid first.`);
}
