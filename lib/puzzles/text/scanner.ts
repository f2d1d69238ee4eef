import type { Fields } from '../../input/fields.js';
import { type Found, Line, type Unread, unreadableAt, unreadWords, withUnread } from './found.js';
import { type Layout, Layouts } from './layouts.js';
import { literals } from './literals.js';
import { isMapWord, MapWatch } from './maps.js';
import { isComment, withoutForumTags } from './prose.js';
import { remarks } from './remarks.js';

/** What can be told of a kind's boards at a glance, without opening them. */
export interface Recognition {
  /** Whether a value was meant as a board. It may still be a damaged one. */
  isBoard(value: unknown): boolean;
  /** Whether an array that could be either is a list of boards and not the rows of one. */
  isListOfBoards(items: unknown[]): boolean;
  /** Whether a bracketed list alone on its line is one row of a drawn board. */
  isDrawnRow(items: string[]): boolean;
  /** Words that speak of a rule, such as a variant's name. */
  signOfRule: RegExp;
}

export interface ScanOptions {
  /** Whether words may stand around the boards, as in a prompt. */
  isPrompt?: boolean;
  /** Whether an answer beside a puzzle becomes its `attempt`. */
  withAttempt?: boolean;
}

export interface KindOfText extends Recognition {
  layouts: Layout[];
  /** For a board that program code holds. Throws `InputError`. */
  requestOf(board: unknown): Fields;
  /** Whether the `Output:` of an example on LeetCode is one board. */
  isOutputOneBoard?: boolean;
  /** Whether a map of regions is a puzzle, and not a rule that would go unread. */
  readsMaps?: boolean;
  /** Present if the rows of a map could pass for boards: the refusal of a map that stands alone. */
  refusalOfMap?: string;
}

/** Lines from `first` to `last` that may be a rule of a puzzle near them. */
interface Mark {
  first: number;
  last: number;
  unread: Unread;
}

const MAX_MARKS = 10_000;

/** Finds the boards in plain text, line by line, and notes what stands around them. */
export class Scanner {
  private readonly layouts: Layouts;
  private readonly maps = new MapWatch();
  private ready: Found[] = [];
  /** The latest record waits, since its regions or its rules may follow it. */
  private latest: Found | undefined;
  private readonly marks: Mark[] = [];
  /** Words such as a title hold for all the puzzles below them. */
  private above: Unread | undefined;
  /** A map that no puzzle stood above. */
  private loose: Unread | undefined;
  private mapEnd = 0;

  constructor(
    private readonly kind: KindOfText,
    { isPrompt = false, withAttempt }: ScanOptions,
  ) {
    const keepsOutput = withAttempt && kind.isOutputOneBoard;
    this.layouts = new Layouts(
      [remarks(keepsOutput), literals(kind, isPrompt), ...kind.layouts],
      isPrompt,
    );
  }

  get title(): string | undefined {
    return this.layouts.title;
  }

  /** Where the record starts that is found but still waits. */
  get waitingLine(): number | undefined {
    return (this.ready[0] ?? this.latest)?.line;
  }

  /** Whether words that speak of a rule have been seen. */
  get hasRuleWords(): boolean {
    return this.above !== undefined;
  }

  /** Whether there is a map that belongs to no puzzle. */
  get hasLooseMap(): boolean {
    return this.loose !== undefined;
  }

  read(number: number, written: string): void {
    const line = new Line(number, withoutForumTags(written));
    if (!line.isBare) this.noteWords(number, written);
    const first = this.kind.readsMaps ? undefined : this.maps.startOfMap(line);
    if (first && !this.refusesMap(first, number))
      this.mark(first, number, {
        parts: { regions: `the map of regions on line ${first}` },
        isCertain: true,
      });
    for (const record of this.layouts.read(line)) this.add(record);
  }

  /** Hears of words that stand beside a line. */
  noteWords(number: number, text: string): void {
    const sign = /[a-z([]/i.test(text) && this.kind.signOfRule.exec(text);
    if (isComment(text) && text.match(/\w{36,}/g)?.some(isMapWord))
      this.mark(number, number, { parts: { regions: `the map of regions on line ${number}` } });
    // A link that names its own variant says nothing of the puzzles below it.
    else if (sign && (/\s/.test(text.trim()) || !this.kind.isBoard(text.trim())))
      this.mark(number, number, unreadWords(sign[0]));
  }

  /** The records so far. At a pause in the input, the latest one waits no longer. */
  take(isPause = false): Found[] {
    // What may turn out to be the rows of a map could not be taken back.
    const open = this.kind.refusalOfMap && this.maps.startOfOpenMap;
    if (open) return this.ready.splice(0, this.ready.findLastIndex(({ line }) => line < open) + 1);
    return this.takeAll(isPause);
  }

  private takeAll(isPause: boolean): Found[] {
    if (isPause) this.release(Infinity);
    const { ready } = this;
    this.ready = [];
    return ready;
  }

  /** Gives up what is held, because something that is no line follows. */
  breakOff(): Found[] {
    for (const record of this.layouts.finish()) this.add(record);
    return this.takeAll(true);
  }

  end(): Found[] {
    for (const record of this.layouts.end()) this.add(record);
    return this.takeAll(true);
  }

  /** Takes back what was read in a map's rows. Below a board, the map is a rule of that board. */
  private refusesMap(first: number, last: number): boolean {
    const { refusalOfMap } = this.kind;
    if (!refusalOfMap) return false;
    this.ready = [...this.ready, this.latest ?? []].flat().filter(({ line }) => line < first);
    this.latest = this.ready.pop();
    if (this.latest && 'request' in this.latest) return false;
    this.add(unreadableAt(first, refusalOfMap));
    this.mapEnd = last;
    return true;
  }

  private mark(first: number, last: number, unread: Unread): void {
    if (this.marks.length < MAX_MARKS) this.marks.push({ first, last, unread });
  }

  private add(record: Found): void {
    const { line } = record;
    if (this.marks.length === 0 && !this.above && !this.loose && line > this.mapEnd) {
      if (this.latest) this.ready.push(this.latest);
      this.latest = record;
      return;
    }
    const map = this.marks.find(({ first, unread }) => unread.isCertain && first <= line);
    const isMap = line <= Math.max(map?.last ?? 0, this.mapEnd);
    if (isMap && (line <= this.mapEnd || this.wantsMap())) {
      this.attachMarks(line + 1);
      return;
    }
    this.release(line);
    const own =
      'request' in record && this.marks[0]?.first === line ? this.marks.shift()?.unread : undefined;
    for (const unread of [this.above, isMap ? undefined : own, isMap ? undefined : this.loose])
      if (unread) record.unread = withUnread(record.unread, unread);
    this.loose = isMap ? map?.unread : undefined;
    this.latest = record;
  }

  private wantsMap(): boolean {
    const { latest } = this;
    return latest !== undefined && 'request' in latest && !latest.unread?.isCertain && !this.loose;
  }

  private release(nextLine: number): void {
    this.attachMarks(nextLine);
    if (this.latest) this.ready.push(this.latest);
    this.latest = undefined;
  }

  /** Gives the marks above a line to the puzzle above them. */
  private attachMarks(nextLine: number): void {
    while ((this.marks[0]?.first ?? Infinity) < nextLine) {
      const { last, unread } = this.marks.shift() as Mark;
      if (!unread.isCertain) this.above ??= unread;
      else if (this.wantsMap()) this.mapEnd = last;
      else {
        this.loose = unread;
        continue;
      }
      if (this.latest)
        this.latest.unread = withUnread(
          this.latest.unread,
          this.above && !unread.isCertain ? this.above : unread,
        );
    }
  }
}
