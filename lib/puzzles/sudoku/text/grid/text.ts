import type { Line } from '../../../text/found.js';
import { isComment, withoutBold } from '../../../text/prose.js';
import {
  BETWEEN_CELLS,
  isBlankMark,
  MAX_ROW_CELLS,
  withWholeNumbers,
  wordsOf,
} from '../../notations/cells.js';
import { CLASSIC_CELLS } from '../../notations/classic-line.js';
import { MIN_SIZE } from '../../notations/sizes.js';
import { BAR, DIVISIONS, type Row } from './row.js';

const MAX_ROW_TEXT = 1_000;
const NO_CELLS = /^[^\p{L}\d]*$/u;
/** Marks that a row of blanks never has: line drawing, crossings, corners, Markdown's colons. */
const RULE_MARKS = /[=~─━═┄┈]|[-_] ?\+|\+ ?[-_]|:-|-:|---[.*']\s*$/;
/** `Row 3:`, Markdown's `>`, or the start of a string or of a list's item in program code. */
const ROW_LEAD =
  /^[\s|*]*(?:row ?|r)\d+\b[*:.)=]*|^>+|^\s*(?:\w+ ){0,4}\w+ ?= ?\(?["'`]+|^\s*- (?=[["'])/i;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;
const TWO_IN_A_FIELD = /[\w.] [\w.]/;
const CAPITALISED_WORD = /\p{Lu}\p{Ll}{2}|^\s*No\b/u;
const DATE = /^\s*(?:\d{4}([-./])\d\d\1\d\d|\d\d([-/])\d\d\2\d{4})(?:[\sT][\d:.]+Z?)?[\s,;]*$/;

/** Undefined if the line is no row of a grid, not even a damaged one. */
export function readRow(line: Line, lastBreak: number, symbols = ''): Row | undefined {
  const { plain: written, isBare } = line;
  if (written.length > MAX_ROW_TEXT || DATE.test(written)) return undefined;
  if (!isBare && isComment(written)) return undefined;
  const isPencilled = isPencilRow(written);
  const cleaned = isPencilled
    ? written
    : withPlainNumbers(isBare ? written : withoutMarkup(written));
  const text = isBare ? cleaned : cleaned.replace(ROW_LEAD, '');
  if (isRule(text)) return undefined;
  const words = wordsOf(text);
  const characters = words.every(({ length }) => length === 1) ? words : [...words.join('')];
  if (!isPencilled && !isBare && !areCells(text, words, characters, symbols)) return undefined;
  const shortWords = isPencilled || words.every(({ length }) => length <= 2) ? words : undefined;
  const cells = {
    fields: fieldsOf(text),
    words: shortWords,
    characters,
    // A row with enough words and no run of spaces has a word in each place.
    positions: words.length < MIN_SIZE || text.includes('  ') ? positionsOf(text) : shortWords,
  };
  const plain = DIVISIONS.map((division) => cells[division]).find(
    (each) => each && each.length >= MIN_SIZE,
  );
  const [first = ''] = characters;
  const isOneMark = '_*-'.includes(first) && characters.every((mark) => mark === first);
  const onlyMark = isOneMark ? first : undefined;
  return plain && { line: line.number, lastBreak, text, cells, plain, onlyMark };
}

/** Takes off comments, colours and bold type, and what programs write for a blank. */
function withoutMarkup(line: string): string {
  return withoutBold(line)
    .replace(TERMINAL_COLOUR, '')
    .replace(/ (?:#|\/\/).*|\\\\.*/, '')
    .replace(/\b(?:None|null|NaN)\b|(?<=^|[,;\t])NA(?=[,;\t]|$)/g, '.');
}

/** Programs write -1 for a blank, and 5.0 for a 5. */
function withPlainNumbers(line: string): string {
  if (!/-1|\d\.0|e\+0/.test(line)) return line;
  const text = withWholeNumbers(line);
  const isNumbers = /^[\s[]*(?:(?:-1|\d\d?)\b[\s,;\]]*){4,}$/.test(text);
  if (isNumbers) return text.replaceAll('-1', '0');
  return /[,;\t]/.test(text) ? text.replace(/(?<=\d)\.0(?=[,;\t]|$)/g, '') : text;
}

/** Even a damaged 4×4 has twelve, so a line with fewer is no whole board. */
export function hasTooFewCells(text: string): boolean {
  return text.length < CLASSIC_CELLS && /^[ |│]*(?:[\d.][ |│]*){1,11}$/.test(text);
}

export function isRule(text: string): boolean {
  return text.length <= MAX_ROW_TEXT && NO_CELLS.test(text) && RULE_MARKS.test(text);
}

/** Candidates are written in rising order, and may carry a mark such as `*678`. */
export function isPencilRow(text: string): boolean {
  if (text.length > MAX_ROW_TEXT || !/\d\d\W* /.test(text) || /[.0_?]/.test(text)) return false;
  const words = wordsOf(text);
  const candidates = words.filter((word) =>
    /^\D{0,2}(?=\d)1?2?3?4?5?6?7?8?9?(?:-\d+)?\D{0,2}$/.test(word),
  );
  return words.length >= MIN_SIZE && words.length <= 10 && candidates.length >= words.length - 1;
}

/** Tells a row, even one with a stray symbol in it, from a heading. */
function areCells(text: string, words: string[], marks: string[], symbols: string): boolean {
  if (marks.every((mark) => symbols.includes(mark) || isBlankMark(mark))) return true;
  if (words.length > MAX_ROW_CELLS || CAPITALISED_WORD.test(text)) return false;
  const isOneCellAField = /[|,;\t]/.test(text) && words.every((word) => /^(?:.|\d\d)$/.test(word));
  const letters = marks.filter((mark) => /\p{L}/u.test(mark) && !isBlankMark(mark));
  const hasOtherCells = marks.some((mark) => /\d/.test(mark) || isBlankMark(mark));
  // One letter over and over, such as `o`, is meant as the blank.
  const hasOddBlank = letters.length > 2 && new Set(letters).size === 1;
  const hasFewLetters = hasOtherCells && (hasOddBlank || letters.length * 4 <= marks.length);
  const isEvenlySpaced = new Set(words.map((word) => word.length)).size <= (hasOtherCells ? 2 : 1);
  return isOneCellAField || hasFewLetters || (isEvenlySpaced && areValues(letters, marks.length));
}

/** The letters of a row are early in the alphabet and all differ, but for a slip or two. */
function areValues(letters: string[], width: number): boolean {
  const fitting = new Set(letters.filter((letter) => parseInt(letter, 36) - 10 < width));
  return fitting.size > 0 && fitting.size >= letters.length * 0.75;
}

function fieldsOf(text: string): string[] | undefined {
  if (TWO_IN_A_FIELD.test(text)) return undefined;
  const separator = /[,;\t&]/.exec(text)?.[0] ?? BAR;
  if (separator === BAR && !BAR.test(text)) return undefined;
  const framed = text.replace(/^ *[|│┃║¦[({]+|[|│┃║¦] *$|[\])}]+[\s,;]*$/g, '');
  const pieces = framed.split(separator);
  if (pieces.length < MIN_SIZE) return undefined;
  const fields = pieces.map((field) => field.replace(/^[\s"']+|[\s"']+$/g, ''));
  // Bars also stand between boxes, and then have several cells between them.
  const isCell = (field: string): boolean =>
    !BETWEEN_CELLS.test(field) && (separator !== BAR || field.length <= 2);
  return fields.every(isCell) ? fields : undefined;
}

/** Within a frame, where every cell has its own place, spaces can be blanks. */
function positionsOf(text: string): string[] | undefined {
  if (!BAR.test(text)) return undefined;
  const [left, ...stacks] = text.trim().split(BAR);
  const isFramed = left === '' && stacks.pop() === '' && stacks.length > 1;
  if (!isFramed || stacks.some((stack) => stack.length !== stacks[0]?.length)) return undefined;
  const hasTwoDigitCells =
    /\d\d/.test(text) || (stacks[0]?.length === 3 * stacks.length + 1 && stacks.length > 3);
  const width = hasTwoDigitCells ? 3 : 2;
  const places = hasTwoDigitCells ? /^(?: [\d ]{2})* $/ : /^(?: .)* $/;
  if (!stacks.every((stack) => places.test(stack))) return undefined;
  const cells: string[] = [];
  for (const stack of stacks)
    for (let at = 1; at < stack.length; at += width)
      cells.push(stack.slice(at, at + width - 1).trim());
  return cells;
}
