import { notABoard } from '../../input/quote.js';
import { type Found, Line, unreadableAt } from './found.js';
import { isFence, isFiller, isHeading, isTitle } from './prose.js';

/** One way to set boards out in plain text, such as one to a line or drawn row by row. */
export interface Layout {
  /** What this line completes, or undefined if the line is not of this layout. */
  read(line: Line): Found[] | undefined;
  /** Gives up whatever is held, because another layout or the end of the text follows. */
  finish(): Found[];
  /** Whether the line is surely this layout's, so that no other may look at it. */
  continuesWith?(line: Line): boolean;
  /** Whether every line should be a puzzle, so that other text is an error and not a heading. */
  isOnePerLine?(): boolean;
  /** Hears of a line that is no board, such as a blank line or a heading. */
  pause?(line: Line): Found[];
}

const COUNT = /^\s*[1-9]\d{0,7}[\s,;]*$/;
const MAX_INTRODUCTION_LINES = 1_000;
const TITLE_LENGTH = 200;

/** Gives each line to the layout that it fits, and judges the words that fit none. */
export class Layouts {
  /** Text above the first puzzle that was passed over, although it might be a damaged one. */
  title: string | undefined;
  private layout: Layout | undefined;
  /** The layout of the latest good puzzle. */
  private source: Layout | undefined;
  /** Text above the first puzzle. Whether it is in order depends on what follows. */
  private introduction: Line[] | undefined = [];
  /** The only line taken so far is a number: the count of the puzzles, or else a row of one. */
  private mayBeCount = false;
  /** The marks that open and close Markdown's blocks of code. */
  private fences = 0;

  constructor(
    private readonly layouts: Layout[],
    private readonly isPrompt: boolean,
  ) {}

  read(line: Line): Found[] {
    const own = this.layout?.continuesWith?.(line) && this.layout.read(line);
    if (own) {
      this.mayBeCount = false;
      return this.noted(own);
    }
    for (const layout of line.text === '' ? [] : this.layouts) {
      const records = layout.read(line);
      if (!records) continue;
      const earlier = layout === this.layout ? undefined : this.changeTo(layout, line, records);
      if (!earlier) this.mayBeCount = false;
      return this.noted(earlier ? [...earlier, ...records] : records);
    }
    return this.noted(this.passOver(line));
  }

  /** A text with no puzzle has no title either. */
  end(): Found[] {
    return [...this.finish(), ...(this.introduction?.splice(0).map(notAPuzzle) ?? [])];
  }

  finish(): Found[] {
    const held = this.layout?.finish() ?? [];
    this.layout = undefined;
    return this.mayBeCount ? held.filter((record) => 'request' in record) : held;
  }

  private changeTo(layout: Layout, { plain }: Line, records: Found[]): Found[] {
    const left = this.finish();
    this.layout = layout;
    this.mayBeCount = this.introduction !== undefined && COUNT.test(plain);
    const isOnePerLine = records.length > 0 && layout.isOnePerLine?.() === true;
    return [...left, ...this.endIntroduction(isOnePerLine)];
  }

  /** Above puzzles that come one to a line, a line of words may be the first of them, damaged. */
  private endIntroduction(isOnePerLine: boolean): Found[] {
    const lines = this.introduction;
    this.introduction = undefined;
    if (!lines || !isOnePerLine || this.isAmidProse()) return [];
    this.title = lines.findLast(({ plain }) => isTitle(plain) && !isHeading(plain))?.text.trim();
    return lines.filter(({ plain }) => !isTitle(plain)).map(notAPuzzle);
  }

  private passOver(line: Line): Found[] {
    const { introduction, layout } = this;
    if (isFence(line.plain)) this.fences++;
    if (isFiller(line.plain)) return layout?.pause?.(line) ?? [];
    if (introduction) {
      const start = new Line(line.number, line.text.slice(0, TITLE_LENGTH));
      const isOverdue = introduction.push(start) > MAX_INTRODUCTION_LINES;
      return isOverdue ? introduction.splice(0).map(notAPuzzle) : [];
    }
    const isOnePerLine = layout?.isOnePerLine?.() || this.source?.isOnePerLine?.();
    const isStray = isOnePerLine && !this.isAmidProse() && !isHeading(line.plain);
    return isStray
      ? [...(layout?.finish() ?? []), notAPuzzle(line)]
      : (layout?.pause?.(line) ?? []);
  }

  private isAmidProse(): boolean {
    const isBelowCode = this.fences > 0 && this.fences % 2 === 0;
    return isBelowCode || this.isPrompt;
  }

  private noted(records: Found[]): Found[] {
    if (this.source !== this.layout && records.some((record) => 'request' in record))
      this.source = this.layout;
    return records;
  }
}

function notAPuzzle({ number, text }: Line): Found {
  return unreadableAt(number, notABoard(text));
}
