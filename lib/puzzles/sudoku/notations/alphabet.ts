import { InputError } from '../../../input/input-error.js';
import { counted, describe, quote } from '../../../input/quote.js';

const DIGITS_THEN_LETTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Each of these is a blank, unless the board's alphabet has it. */
export const BLANK_MARKS = '.0_-*?xX·•□';

const DIGITS_AND_ONE_BLANK = /^(?:[1-9.]*|\d*)$/;

/** 1-9, then A-P. */
export function usualSymbols(size: number): string {
  return DIGITS_THEN_LETTERS.slice(1, size + 1);
}

const symbolsFromZero = (size: number): string => DIGITS_THEN_LETTERS.slice(0, size);
const letterSymbols = (size: number): string => DIGITS_THEN_LETTERS.slice(10, size + 10);

/** The `symbols` option in full: ranges such as `0-F` and `1-9A-G` are written out. */
export function expandSymbols(option: unknown): string {
  if (typeof option !== 'string' || option.length > DIGITS_THEN_LETTERS.length) {
    throw badSymbols(`must be text with one character for each value, not ${describe(option)}`);
  }
  const symbols = option.replace(/([0-9a-z])-([0-9a-z])/gi, (range, from: string, to: string) => {
    const run = DIGITS_THEN_LETTERS.slice(parseInt(from, 36), parseInt(to, 36) + 1);
    return /[a-z]/.test(range) ? run.toLowerCase() : run;
  });
  const unfit = /[.\s\p{C}\u{10000}-\u{10ffff}]/u.exec(symbols);
  if (unfit) throw badSymbols(`cannot include ${quote(unfit[0])}`);
  const repeated = /(.).*\1/.exec(symbols)?.[1];
  if (repeated) throw badSymbols(`has ${quote(repeated)} twice`);
  return symbols;
}

export function chosenSymbols(option: unknown, size: number): string {
  const symbols = expandSymbols(option);
  if (symbols.length === size) return symbols;
  throw badSymbols(`has ${counted(symbols.length, 'character')}, but the board needs ${size}`);
}

function badSymbols(fault: string): InputError {
  return new InputError('invalid_board', `"symbols" ${fault}.`);
}

/**
 * The alphabet of a board with one character for each cell. A sparse board may fit several;
 * `likely` then decides, when something else is known about where the board came from.
 */
export function detectSymbols(line: string, size: number, likely?: string): string {
  if (size <= 9 && DIGITS_AND_ONE_BLANK.test(line)) return usualSymbols(size);
  const symbols = detectInCapitals(line.toUpperCase(), size, likely?.toUpperCase());
  const hasCapitals = /[A-WYZ]/.test(line);
  return !hasCapitals && /[a-w]/.test(line) ? symbols.toLowerCase() : symbols;
}

function detectInCapitals(line: string, size: number, likely: string | undefined): string {
  const usual = usualSymbols(size);
  const letters = letterSymbols(size);
  const fromZero = symbolsFromZero(size);
  const values = line.replace(/[^1-9A-WYZ]/g, '');
  const fits = (symbols: string): boolean => new RegExp(`^[${symbols}]*$`).test(values);

  if (values !== '' && isMostlyLetters(values)) {
    if (likely && fits(likely) && !line.includes('0')) return likely;
    if (!fits(usual) && fits(letters)) return letters;
    const hasZeroValue = line.includes('0') && isRareEnoughForAValue(line, '0', size);
    if (fits(usual) && fits(letters) && likely !== usual && !hasZeroValue)
      throw ambiguous(usual, letters);
    if (!fits(usual) && values.length > size) return letters;
  }
  if (!line.includes('0')) return likely === fromZero && fits(fromZero) ? fromZero : usual;
  return isZeroAValue(line, size) ? fromZero : usual;
}

/** Allows for a stray digit, so that the digit gets the blame and not the letters. */
function isMostlyLetters(values: string): boolean {
  return values.replace(/\D/g, '').length * 20 < values.length;
}

function isZeroAValue(line: string, size: number): boolean {
  const usual = usualSymbols(size);
  const hasRoom = !line.includes(usual.charAt(size - 1));
  const hasOtherBlanks = /[^0-9A-WYZ]/.test(line);
  const isRare = isRareEnoughForAValue(line, '0', size);
  const isDoubtful = size > 9 ? hasRoom !== isRare : hasRoom && isRare;
  if (hasOtherBlanks && isDoubtful) throw ambiguous(usual, symbolsFromZero(size));
  return size > 9 && hasRoom && isRare;
}

/** A value stands at most `size` times on a valid board, and a little more often on a wrong one. */
export function isRareEnoughForAValue(line: string, symbol: string, size: number): boolean {
  return line.split(symbol).length - 1 <= size * 1.5;
}

function ambiguous(one: string, other: string): InputError {
  return new InputError(
    'ambiguous_symbols',
    `The board could be written in ${one} or in ${other}. Say which with "symbols".`,
  );
}
