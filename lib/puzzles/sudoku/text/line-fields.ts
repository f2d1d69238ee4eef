import { withoutBold } from '../../text/prose.js';
import {
  digitsBeforeRounding,
  isBlankMark,
  isBoardWord,
  MAX_ROW_CELLS,
  separatedCells,
  withWholeNumbers,
  wordsOf,
} from '../notations/cells.js';
import { CLASSIC_CELLS } from '../notations/classic-line.js';
import type { SudokuOptions } from '../notations/notation.js';
import { isRounded } from '../notations/spreadsheet-damage.js';

const WORD = /[^\s,;:|="'`[\]{}()]+/g;
/** A `#` amid the cells is a stray symbol, and must not cut the board short. */
const TRAILING_COMMENT = /(?=#|\/\/)(?<=\s|[\w.*?-]{81}).*/s;
/** One field, and the separators between it and the puzzle. */
const LEADING_FIELD = /^[\s"'|]*([^,;:|\t"=(]{1,200}?)([\s"',;:|.)]+)$/;

/** The full stop or the bold type of a sentence, around a solution. */
const SOLUTION_IN_SENTENCE = /(?:\*\*|(?<=[a-z:] ))([1-9]{81})(?:\*\*\.?|\.)(?= |$)/;

const SMALLEST_WITH_LETTERS = 144;

/** A line without its comment and markup. */
export function contentOf(line: string): string {
  const bare = withWholeNumbers(withoutBold(line)).replace(SOLUTION_IN_SENTENCE, '$1');
  return bare.replace(/^#/, '').replace(TRAILING_COMMENT, '').trim();
}

/** The words that are whole boards. An id or a date may look like one, but is much shorter. */
export function boardWordsOf(text: string, options: SudokuOptions): string[] {
  // A separator in place of one cell must not leave the start of the line to pass for an 8×8.
  if (text.length === CLASSIC_CELLS && /^[\d.]+[^\d.][\d.]+$/.test(text)) return [text];
  if (isRowByRow(text)) return [];
  const lengthOf = (word: string): number => digitsBeforeRounding(word) ?? word.length;
  const withPoints = text.includes('E+') ? text.replace(/\b(\d),(\d+E\+)/g, '$1.$2') : text;
  const boards = (withPoints.match(WORD) ?? []).filter((word) => isBoardWord(word, options));
  const longest = Math.max(...boards.map(lengthOf));
  return boards.filter((word) => lengthOf(word) * 2 > longest);
}

/** Sixteen rows of sixteen on one line are one board, and not sixteen small ones. */
function isRowByRow(text: string): boolean {
  if (text.length < SMALLEST_WITH_LETTERS && !text.includes('/')) return false;
  const words = wordsOf(text);
  const rows = words.filter((word) => Math.abs(word.length - words.length) <= 1);
  return rows.length > 2 && rows.length >= words.length - 2;
}

/** The cells of a line that has separators between them, or between its rows. */
export function cellsOfLine(text: string): string[] {
  const fields = text.split(/[,;\t]/).map((field) => field.replace(/["' ]/g, ''));
  const hasEmptyFields = fields.includes('') && fields.every((field) => field.length <= 2);
  if (hasEmptyFields && fields.length > MAX_ROW_CELLS) return fields;
  return separatedCells(text.replace(/^\p{L}[\p{L}\d ]{2,30}[:=]/u, ''));
}

/** Prose has letters too, but no blanks and few digits. */
export function areMostlyCells(cells: string[]): boolean {
  const plain = cells.filter((cell) => isBlankMark(cell) || /^\d+$/.test(cell));
  const isLettered = cells.length >= SMALLEST_WITH_LETTERS && !/[a-w]/.test(cells.join(''));
  return isLettered || plain.length >= cells.length * 0.8;
}

/** The separators of a line with a mark for one word's place among them, such as `,*,`. */
export function placeOf(word: string, text: string): string {
  const at = text.lastIndexOf(word);
  const separatorsIn = (part: string): string => part.replace(/[^,;:|\t]+/g, '');
  return `${separatorsIn(text.slice(0, at))}*${separatorsIn(text.slice(at + word.length))}`;
}

/** One field ahead of the puzzle names it, unless that is a rating or a mere label. */
export function refAhead(board: string, line: string): string | undefined {
  const at = line.indexOf(board);
  if (at <= 0) return undefined;
  const [, ref = '', separator = ''] = LEADING_FIELD.exec(line.slice(0, at)) ?? [];
  const isName = /\d/.test(ref) || /[,;\t]/.test(separator);
  return isName && !/^\d+\.\d+$/.test(ref) ? ref : undefined;
}

export function hasBlanks(board: string): boolean {
  return /[._*?-]/.test(board) || (board.length <= CLASSIC_CELLS && /[0x]/i.test(board));
}

/** Stored answers may be wrong, damaged or unfinished, but they keep most of the givens. */
export function mayAnswer(answer: string, puzzle: string): boolean {
  const isDamaged = puzzle.length !== answer.length || isRounded(puzzle, answer);
  if (isDamaged || !hasBlanks(answer)) return true;
  const givens = [...puzzle].flatMap((mark, cell) => (isBlankMark(mark) ? [] : [cell]));
  return (
    hasBlanks(puzzle) &&
    givens.filter((cell) => puzzle[cell] === answer[cell]).length * 2 >= givens.length
  );
}
