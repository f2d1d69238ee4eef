import { ungrouped } from '../../input/groups.js';
import type { Line } from './found.js';

const MIN_SIZE = 4;
const MAX_SIZE = 25;
const BLANKS = new Set(['', '.', '0', '_', '-', '*', '?', 'x', 'X', '-1']);
const LABEL = /[^\s,;|│┃"'[\](){}]+/g;
const RUN = /([^\W_0])\1/;
/** A heading, or numbers among empty fields, which are not a row of their digits. */
const NO_ROW = /^[A-Z][a-z]{2}|:|^(?=.*(?:\t\t|,,|;;)).*\w\w/;
const MAX_ROW_TEXT = 200;

export function isBlankLabel(label: string): boolean {
  return BLANKS.has(label);
}

/** The side of the square board that has so many cells. */
export function sideOf(cellCount: number): number | undefined {
  const side = Math.sqrt(cellCount);
  return Number.isInteger(side) && side >= MIN_SIZE && side <= MAX_SIZE ? side : undefined;
}

/** The words of a text if it has many, or else its characters. */
export function labelsOf(text: string): string[] {
  const words = text.match(LABEL) ?? [];
  return words.length >= MIN_SIZE && words.every(({ length }) => length <= 3)
    ? words
    : [...words.join('')];
}

/** In a map of regions or cages, neighbours often have the same label. On a board they never have. */
export function isMap(labels: ArrayLike<string>, side: number): boolean {
  const alike: string[] = [];
  for (let cell = 0; cell < labels.length; cell++) {
    const label = labels[cell] as string;
    if (label === '.' || label === '0') continue;
    if (cell % side > 0 && label === labels[cell - 1] && !BLANKS.has(label)) alike.push(label);
    if (cell >= side && label === labels[cell - side] && !BLANKS.has(label)) alike.push(label);
  }
  // On a small board, chance alone makes many alike.
  const leastShare = side < 8 ? 0.4 : 0.25;
  // One label alone is an unusual blank.
  return alike.length >= leastShare * 2 * side * (side - 1) && new Set(alike).size > 1;
}

export function isMapWord(word: string): boolean {
  const side = sideOf(word.length);
  return side !== undefined && isMap(word, side);
}

/** Looks for a map, on one line or drawn row by row, whatever its labels are. */
export class MapWatch {
  private rows: { text: string; labels: string[] }[] = [];
  private firstLine = 0;

  /** The line on which a map starts, if this line completes one. */
  startOfMap({ number, plain: text, isDigitsAndDots }: Line): number | undefined {
    // Each line of a file is asked, so its blanks or its two middle rows must turn nearly all away.
    if (isDigitsAndDots && text.length > MAX_SIZE && text.includes('.')) return undefined;
    const side = text.length > MAX_SIZE ? sideOf(text.length) : undefined;
    if (side && !text.includes(' ') && !text.includes(',') && !text.includes('\t')) {
      const middle = (side >> 1) * side;
      return RUN.test(text.slice(middle - side, middle + side)) && isMap(text, side)
        ? number
        : undefined;
    }
    if (text.length > MAX_ROW_TEXT || /^[\s+|=─-╿-]{3,}$/.test(text)) return undefined;

    const labels = NO_ROW.test(text) ? [] : labelsOf(text);
    if (labels.length !== this.rows[0]?.labels.length) {
      this.rows = [];
      this.firstLine = number;
    }
    if (labels.length < MIN_SIZE || this.rows.push({ text, labels }) < labels.length)
      return undefined;
    const all = ungrouped(this.rows.splice(0).map((row) => row.labels));
    return isMap(all, labels.length) ? this.firstLine : undefined;
  }

  /** The first of the latest lines, if more like them could make a map. */
  get startOfOpenMap(): number | undefined {
    return this.rows.some(({ text }) => /\b(\d\d?)[\s,;]+\1\b|^\d*(\d)\2\d*$/.test(text))
      ? this.firstLine
      : undefined;
  }
}
