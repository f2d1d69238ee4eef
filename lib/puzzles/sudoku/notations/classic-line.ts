import { isDigitsAndDots } from '../../text/found.js';
import { blankCells, type SudokuBoard } from '../board.js';
import { classicRuleset } from '../ruleset.js';
import { usualSymbols } from './alphabet.js';

// The short cut for nearly all real input: 81 digits, with either dots or zeros as blanks.
// Nothing here branches on a cell, because a processor cannot predict which cells are given.

export const CLASSIC_CELLS = 81;
export const CLASSIC_SYMBOLS = usualSymbols(9);
const CLASSIC_RULESET = classicRuleset([3, 3]);

/** Above a character's value, a bit says if it is one of the two blanks, or no cell at all. */
const [VALUE, DOT, ZERO, OTHER] = [0xf, 0x10, 0x20, 0x40];
const MEANING_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) => {
  const mark = String.fromCharCode(code);
  return mark === '.' ? DOT : mark === '0' ? ZERO : CLASSIC_SYMBOLS.indexOf(mark) + 1 || OTHER;
});

export function isClassicLine(line: string): boolean {
  return isClassicIfDigitsAndDots(line) && isDigitsAndDots(line);
}

export function isClassicIfDigitsAndDots(line: string): boolean {
  return line.length === CLASSIC_CELLS && !(line.includes('0') && line.includes('.'));
}

export function readClassicLine(line: string): SudokuBoard | undefined {
  if (line.length !== CLASSIC_CELLS) return undefined;
  const cells = blankCells(CLASSIC_CELLS);
  let seen = 0;
  for (let cell = 0; cell < CLASSIC_CELLS; cell++) {
    const meaning = MEANING_OF_CODE[line.charCodeAt(cell)] ?? OTHER;
    cells[cell] = meaning & VALUE;
    seen |= meaning;
  }
  return seen < (DOT | ZERO) ? { ruleset: CLASSIC_RULESET, cells } : undefined;
}
