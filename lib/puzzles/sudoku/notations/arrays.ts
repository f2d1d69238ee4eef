import { ungrouped } from '../../../input/groups.js';
import { InputError } from '../../../input/input-error.js';
import { plainCharacters } from '../../../input/plain-characters.js';
import { counted, describe } from '../../../input/quote.js';
import { BLANK, blankCells, type Cells } from '../board.js';
import { cellName } from '../grid.js';
import type { BoxShape, Ruleset } from '../ruleset.js';
import type { SudokuShape } from './notation.js';
import { rulesetOfCells, rulesetOfRows } from './sizes.js';

/** The cells of an array: the values of its numbers, or else a character for each. */
export interface FlatSudoku {
  cells: Cells | string;
  shape: SudokuShape;
}

const MAX_ROW_TEXT = 400;

/** Rows of numbers, rows of characters, row strings, or all the cells in one array. */
export function flattenArray(array: unknown[], box: BoxShape | undefined): FlatSudoku {
  const first = array[0];
  if (Array.isArray(first)) {
    const ruleset = rulesetOfRows(array.length, box);
    const rows = array.map((row, index) => checkedRow(row, index, ruleset));
    const cells = flattenCells(ungrouped(rows), ruleset);
    return { cells, shape: typeof cells === 'string' ? 'chars' : 'numbers' };
  }
  if (typeof first === 'string' && first.length > 2) {
    const ruleset = rulesetOfRows(array.length, box);
    const rows = array.map((row, index) => checkedRow(splitRow(row, ruleset), index, ruleset));
    return { cells: flattenCells(ungrouped(rows), ruleset), shape: 'line' };
  }
  return { cells: flattenCells(array, rulesetOfCells(array.length, box)), shape: 'numbers' };
}

function splitRow(row: unknown, { size }: Ruleset): unknown {
  if (typeof row !== 'string' || row.length > MAX_ROW_TEXT) return row;
  if (row.length === size && !/[|,]|^\S+( \S+)+$/.test(row)) return [...row];
  const words = row.match(/[^\s|,]+/g) ?? [];
  if (words.length === size) return words;
  const characters = [...words.join('')];
  return characters.length !== size && row.length === size ? [...row] : characters;
}

function checkedRow(row: unknown, index: number, { size }: Ruleset): unknown[] {
  if (Array.isArray(row) && row.length === size) return row;
  const found = Array.isArray(row) ? `has ${counted(row.length, 'cell')}` : `is ${describe(row)}`;
  throw new InputError(
    'invalid_board',
    `Row ${index + 1} ${found}, but a board of ${size} rows needs ${size} cells in each.`,
  );
}

export function flattenCells(cells: unknown[], ruleset: Ruleset): FlatSudoku['cells'] {
  const refuse = (at: number, expected: string): never => {
    throw new InputError(
      'invalid_board',
      `${cellName(ruleset, at)} holds ${describe(cells[at])}, which is neither a blank nor ${expected}.`,
    );
  };
  if (!cells.some(isNumber) && cells.some((cell) => cell !== null)) {
    let line = '';
    for (let at = 0; at < cells.length; at++)
      line += symbolOf(cells[at]) ?? refuse(at, 'a single character');
    return line;
  }

  const { size } = ruleset;
  const values = blankCells(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const value = numberOf(cells[at]);
    const fits = Number.isInteger(value) && value >= BLANK && value <= size;
    values[at] = fits ? value : refuse(at, `a number from 1 to ${size}`);
  }
  return values;
}

function isNumber(cell: unknown): boolean {
  if (typeof cell === 'string') return cell.length === 2 && /\d\d/.test(cell);
  return typeof cell === 'number';
}

/** Longer text is no cell. */
function textOf(cell: unknown): string | undefined {
  if (cell === null) return '';
  return typeof cell === 'string' && cell.length <= 4 ? plainCharacters(cell).trim() : undefined;
}

function symbolOf(cell: unknown): string | undefined {
  // Printable ASCII has no look-alike to undo.
  if (typeof cell === 'string' && cell.length === 1 && cell > ' ' && cell <= '~') return cell;
  const text = textOf(cell);
  return text !== undefined && text.length <= 1 ? text || '.' : undefined;
}

/** `NaN` if the cell is neither a number nor a blank. */
function numberOf(cell: unknown): number {
  if (typeof cell === 'number') return cell;
  const text = textOf(cell);
  if (text === undefined) return NaN;
  if (/^[._*?xX·•□-]{0,2}$/.test(text)) return BLANK;
  return /^\d+$/.test(text) ? Number(text) : NaN;
}
