import type { Found, Line } from '../../text/found.js';
import type { Layout } from '../../text/layouts.js';
import { isFence, isFiller, isTitle } from '../../text/prose.js';
import { issText } from '../notations/iss/index.js';
import { MAX_ISS_TEXT } from '../notations/iss/items.js';
import { MIN_SIZE } from '../notations/sizes.js';

/** So many lines tell whether a text is a list. */
const LINES_TO_JUDGE = 20;
/** Several items, or one with as many givens as a classic puzzle needs. */
const WHOLE_PUZZLE = /^\s*\..*\.|^\s*\.(?:~[^~]*){17}/;
/** A long item may be wrapped anywhere. */
const MORE_OF_PUZZLE = /^\s*(?:[\w-]*~(?!~~)|\.End\b|\.Or\s*$|\.And\s*$)/;
const SHAPE = /^\s*\.Shape\b/;
const OTHER_LINES = { parts: { lines: 'the other lines of its file' } };

/**
 * The text of Interactive-Sudoku-Solver. It is one puzzle, as that program reads it, unless most
 * lines look like whole puzzles. Where it is unclear which lines belong together, what was taken
 * for a puzzle must have one solution without the others.
 */
export class IssReader implements Layout {
  private lines: Line[] = [];
  private length = 0;
  private isList: boolean | undefined;
  /** The file, or its block of code, has other lines: perhaps the givens, or a damaged item. */
  private isMixed = false;

  read(line: Line): Found[] | undefined {
    if (!issText.fits(line.text, {}) && !this.continuesWith(line)) {
      this.noteOther(line);
      return undefined;
    }
    this.length += line.text.length;
    if (this.isList || this.length - line.text.length <= MAX_ISS_TEXT) this.lines.push(line);
    if (this.lines.length === LINES_TO_JUDGE) this.isList ??= this.lookLikeList();
    return this.isList ? this.asList() : [];
  }

  continuesWith({ text }: Line): boolean {
    return this.length > 0 && (MORE_OF_PUZZLE.test(text) || issText.fits(text, {}));
  }

  pause({ text }: Line): Found[] {
    return isFence(text) ? this.finish() : [];
  }

  finish(): Found[] {
    const [first] = this.lines;
    const isList = this.isList ?? this.lookLikeList();
    const board = this.lines.map(({ text }) => text).join('\n');
    const hasTwoStarts = this.lines.filter(({ text }) => SHAPE.test(text)).length > 1;
    const doubt = (this.isMixed || hasTwoStarts) && { unread: OTHER_LINES };
    const records =
      isList || !first ? this.asList() : [{ line: first.number, request: { board }, ...doubt }];
    [this.lines, this.length, this.isList] = [[], 0, undefined];
    return records;
  }

  isOnePerLine(): boolean {
    return true;
  }

  private noteOther({ text, isBare }: Line): void {
    const isAbove = this.length === 0;
    const mayBeTitle = isAbove && !(isBare && text.length >= MIN_SIZE);
    if (isFence(text)) this.isMixed &&= !isAbove;
    else this.isMixed ||= !isFiller(text) && !(mayBeTitle && isTitle(text));
  }

  private lookLikeList(): boolean {
    const { lines } = this;
    const whole = lines.filter(({ text }) => WHOLE_PUZZLE.test(text));
    return lines.length > 1 && 2 * whole.length > lines.length;
  }

  private asList(): Found[] {
    return this.lines
      .splice(0)
      .map(({ number, text }) => ({ line: number, request: { board: text }, unread: OTHER_LINES }));
  }
}
