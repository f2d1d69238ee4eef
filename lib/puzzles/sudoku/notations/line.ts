import { InputError } from '../../../input/input-error.js';
import { notABoard, quote } from '../../../input/quote.js';
import { BLANK, blankCells, type Cells, type SudokuBoard } from '../board.js';
import { cellName } from '../grid.js';
import type { Ruleset } from '../ruleset.js';
import {
  BLANK_MARKS,
  chosenSymbols,
  detectSymbols,
  expandSymbols,
  isRareEnoughForAValue,
} from './alphabet.js';
import type { SudokuOptions } from './notation.js';
import { checkBox, isCellCount, rulesetOfCells } from './sizes.js';

/** Options may come straight from a request, and hold anything. */
export function checkedOptions({ box, symbols, hasRules }: SudokuOptions): SudokuOptions {
  if (box !== undefined) checkBox(box);
  return { box, hasRules, symbols: symbols === undefined ? undefined : expandSymbols(symbols) };
}

interface LineOptions extends SudokuOptions {
  /** The alphabet to take if the board fits several. */
  likelySymbols?: string;
}

export interface WrittenSudoku extends SudokuBoard {
  symbols: string;
}

/** Reads one character for each cell. Every other shape and format comes down to this. */
export function readLine(line: string, options: LineOptions): WrittenSudoku {
  if (!isCellCount(line.length, options.box) && isWord(line)) {
    throw new InputError('invalid_board', notABoard(line));
  }
  const ruleset = rulesetOfCells(line.length, options.box);
  if (options.symbols !== undefined) {
    const symbols = chosenSymbols(options.symbols, ruleset.size);
    return { ruleset, symbols, cells: valuesOf(line, ruleset, symbols) };
  }
  const symbols = detectSymbols(line, ruleset.size, options.likelySymbols);
  return { ruleset, symbols, cells: valuesOf(withoutBlankX(line, symbols), ruleset, symbols) };
}

/** To count the cells of `missing` or `#N/A` would only confuse. */
function isWord(text: string): boolean {
  return text.length < 40 && (text.match(/[^\d._*?x-]/gi)?.length ?? 0) * 2 > text.length;
}

/** Whether a text is nothing but cells, with no separator, line break or other field. */
export function isBareLine(text: string, { symbols }: SudokuOptions): boolean {
  if (/^[\w.*?·•□-]*$/.test(text)) return true;
  const marks = `${symbols}${BLANK_MARKS}`;
  return symbols !== undefined && [...text.slice(0, 1_000)].every((mark) => marks.includes(mark));
}

/** X is both a blank mark and, on the largest boards, a letter of the alphabet. */
function withoutBlankX(line: string, symbols: string): string {
  const letter = /x/i.exec(symbols)?.[0];
  if (!letter) return line;
  const isValue = isRareEnoughForAValue(line, letter, symbols.length);
  return line.replace(/x/gi, (mark) => (isValue && mark === letter ? mark : '.'));
}

function valuesOf(line: string, ruleset: Ruleset, symbols: string): Cells {
  const cells = blankCells(line.length);
  for (let cell = 0; cell < line.length; cell++) {
    const symbol = line.charAt(cell);
    if (symbol === '.') continue;
    const value = symbols.indexOf(symbol) + 1;
    if (value !== BLANK || BLANK_MARKS.includes(symbol)) cells[cell] = value;
    else cells[cell] = valueInOtherCase(symbol, symbols) ?? refuse(line, cell, ruleset, symbols);
  }
  return cells;
}

function valueInOtherCase(symbol: string, symbols: string): number | undefined {
  const index = symbols.toLowerCase().indexOf(symbol.toLowerCase());
  return index < 0 ? undefined : index + 1;
}

function refuse(line: string, cell: number, ruleset: Ruleset, symbols: string): never {
  const symbol = quote(String.fromCodePoint(line.codePointAt(cell) ?? 0));
  const place = cellName(ruleset, cell);
  throw new InputError(
    'invalid_board',
    `${place} holds ${symbol}, which is neither a blank nor one of ${symbols}.`,
  );
}

/** For the alphabet last used: the code of each value's symbol. And room for a line's codes. */
let writer = { symbols: '', codeOf: new Uint16Array(), line: [0] };

export function writeLine(cells: Cells, symbols: string): string {
  if (writer.symbols !== symbols || writer.line.length !== cells.length) {
    const codeOf = Uint16Array.from(`.${symbols}`.split(''), (mark) => mark.charCodeAt(0));
    writer = { symbols, codeOf, line: Array.from(cells) };
  }
  const { codeOf, line } = writer;
  for (let cell = 0; cell < cells.length; cell++) line[cell] = codeOf[cells[cell]!]!;
  return String.fromCharCode.apply(null, line);
}
