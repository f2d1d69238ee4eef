import { inGroupsOf, ungrouped } from '../../../../input/groups.js';
import { InputError } from '../../../../input/input-error.js';
import { counted } from '../../../../input/quote.js';
import { isBlankMark } from '../../notations/cells.js';
import { readMarks } from '../../notations/marks.js';
import type { Progress } from '../../notations/notation.js';
import { areLabels } from './labels.js';
import { cellsOfWidth, DIVISIONS, type Division, type Grid, type Row } from './row.js';

/** SudoCue writes `u5` for a 5 that the player placed. */
const ENTRY = /^u\d$/;

/** All the cells of a grid, row by row, each a character or a number. */
export function cellsOf(grid: Grid): string[] {
  const cells = writtenCells(grid);
  if (!isPencilled(cells, grid.size)) return cells;
  return cells.map((cell) => (isOpen(cell) ? '.' : (/\d/.exec(cell)?.[0] ?? cell)));
}

/** What a grid of pencil marks has beyond its solved cells. Undefined for any other grid. */
export function progressOf(grid: Grid): Progress | undefined {
  const mayHaveMarks = ({ text }: Row): boolean => text.length > grid.size && /\d\d|u\d/.test(text);
  if (!grid.rows.some(mayHaveMarks)) return undefined;
  const cells = writtenCells(grid);
  if (!isPencilled(cells, grid.size)) return undefined;
  const digits = cells.map((cell) => (cell.match(/[1-9]/g) ?? []).map(Number));
  const marks = readMarks(inGroupsOf(grid.size, digits), grid.size);
  if (!cells.some((cell) => ENTRY.test(cell))) return { marks };
  return { filled: Uint8Array.from(digits, ([value = 0, other]) => (other ? 0 : value)), marks };
}

function writtenCells({ rows, size, isHeaded }: Grid): string[] {
  if (rows.length !== size) {
    const lines = `lines ${rows[0]?.line} to ${rows.at(-1)?.line}`;
    const found = `The grid on ${lines} has ${counted(rows.length, 'row')}`;
    throw new InputError('invalid_board', `${found}, but its width calls for ${size}.`);
  }
  for (const division of DIVISIONS) {
    const plain = divided(rows, division, size);
    // Both fit when the last column is empty, since it might be padding.
    const mayBeLabelled = !plain || (isHeaded && rows.every((row) => row.plain[0]));
    const cells = (mayBeLabelled && withoutLabels(divided(rows, division, size + 1))) || plain;
    if (cells) return ungrouped(cells);
  }
  throw raggedRow(rows, size);
}

function divided(rows: Row[], division: Division, width: number): string[][] | undefined {
  // Where other marks are the blanks, a space is a cell that was lost.
  if (division === 'positions' && rows.some(({ text }) => /[._*?]|\b0\b/.test(text)))
    return undefined;
  if (!rows.every(({ cells }) => cells[division])) return undefined;
  // A separator too many shifts a row, and looks like padding unless the others lack it.
  const isUneven = rows.some(
    ({ cells }) => cells[division]?.length !== rows[0]?.cells[division]?.length,
  );
  const cells = rows.map((row) => cellsOfWidth(row, division, width));
  if (isUneven && cells.some((row) => row?.includes(''))) return undefined;
  return cells.every((row) => row !== undefined) ? cells : undefined;
}

function withoutLabels(rows: string[][] | undefined): string[][] | undefined {
  const labels = rows?.map(([label = '']) => label) ?? [];
  const isLabelled = labels.join('') === '' || areLabels(labels);
  return isLabelled ? rows?.map((row) => row.slice(1)) : undefined;
}

/** One cell with two digits is a slip; a real grid of candidates has several, and no blanks. */
function isPencilled(cells: string[], size: number): boolean {
  return size <= 9 && !cells.some(isBlankMark) && cells.filter(isOpen).length >= 2;
}

function isOpen(cell: string): boolean {
  return /[1-9].*[1-9]/.test(cell) || ENTRY.test(cell);
}

/** Blames the first row that does not fit the division which most rows do. */
function raggedRow(rows: Row[], size: number): InputError {
  const misfitsOf = (division: Division): Row[] =>
    rows.filter((row) => !cellsOfWidth(row, division, size));
  const division = DIVISIONS.reduce((best, each) =>
    misfitsOf(each).length < misfitsOf(best).length ? each : best,
  );
  const countOf = (row: Row): number => (row.cells[division] ?? row.plain).length;
  const row = misfitsOf(division)[0] ?? rows.find((each) => countOf(each) !== size);
  if (!row) return new InputError('invalid_board', 'The grid has both spaces and marks as blanks.');
  const found = counted(countOf(row), 'cell');
  const place = `Row ${rows.indexOf(row) + 1} of the grid, on line ${row.line},`;
  return new InputError('invalid_board', `${place} has ${found}, not ${size}.`);
}
