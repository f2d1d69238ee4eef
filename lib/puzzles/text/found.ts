import type { Fields } from '../../input/fields.js';
import { InputError, orRefusal, unreadable, unreadRules } from '../../input/input-error.js';
import { plainCharacters } from '../../input/plain-characters.js';
import { quote } from '../../input/quote.js';

/** Parts of the input that may be rules of a puzzle, and that were not read. */
export interface Unread {
  /** By the name of each, the words for it in a refusal. */
  parts: Record<string, string>;
  /** They surely are rules. Otherwise they add nothing to a puzzle that has one solution without them. */
  isCertain?: boolean;
}

/** One puzzle of a text, or the reason why it cannot be read. Lines count from 1. */
export type Found = {
  line: number;
  ref?: string | number;
  unread?: Unread;
  /** How it is written, if it is or may yet be refused. */
  text?: string;
} & ({ request: Fields } | { error: InputError });

const BARE = /^[\d._, \t|+─-╿-]*$/;

export function isDigitsAndDots(text: string): boolean {
  // One range is tested faster than two, and `/` is all that lies between `.` and the digits.
  return /^[.-9]*$/.test(text) && !text.includes('/');
}

/** What it is made of is found once, and spares most lines most of the questions that layouts ask. */
export class Line {
  readonly isDigitsAndDots: boolean;
  /** It has only digits, blanks and the lines of a drawing, and so no words, brackets or markup. */
  readonly isBare: boolean;
  private madePlain: string | undefined;

  constructor(
    readonly number: number,
    readonly text: string,
  ) {
    this.isDigitsAndDots = isDigitsAndDots(text);
    this.isBare = this.isDigitsAndDots || BARE.test(text);
  }

  /** The text with look-alike characters, such as full-width digits, made plain. */
  get plain(): string {
    this.madePlain ??= this.isBare ? this.text : plainCharacters(this.text);
    return this.madePlain;
  }
}

/** Turns a refusal into a record, so that reading goes on. */
export function recordAt(line: number, read: () => Fields, ref?: unknown): Found {
  const hasRef = typeof ref === 'number' || (typeof ref === 'string' && ref !== '');
  const request = orRefusal(read);
  if (request instanceof InputError)
    return hasRef ? { line, ref, error: request } : { line, error: request };
  return hasRef ? { line, ref, request } : { line, request };
}

export function unreadableAt(line: number, message: string): Found {
  return { line, error: unreadable(message) };
}

/** The same record, refused. */
export function refused<Each extends Found>(record: Each, error: InputError): Each {
  const { request: _request, ...label } = record as Each & { request?: Fields };
  return { ...label, error } as unknown as Each;
}

/** `fault` is what is wrong with the rest of the puzzle, and `remedy` a sentence on what to do. */
export function refusalOfUnread({ parts }: Unread, fault?: string, remedy?: string): InputError {
  const cause = `The puzzle may have rules in what gridproof cannot read: ${Object.values(parts).join(', ')}.`;
  const sentences = [cause, fault && `Without that, it ${fault}.`, remedy];
  return unreadRules(sentences.filter(Boolean).join(' '), Object.keys(parts));
}

const MAX_PARTS = 10;

/** Parts that are all one sort of thing, such as fields. */
export function partsNamed(sort: string, names: string[]): Unread['parts'] {
  const shown = names.slice(0, MAX_PARTS).map((name) => name.slice(0, 100));
  return Object.fromEntries(shown.map((name) => [name, `the ${sort} ${quote(name, 60)}`]));
}

export function unreadWords(words: string): Unread {
  return { parts: { prose: `the words ${quote(words)}` } };
}

export function withUnread(earlier: Unread | undefined, more: Unread): Unread {
  const parts = { ...earlier?.parts, ...more.parts };
  return { parts, isCertain: earlier?.isCertain || more.isCertain };
}
