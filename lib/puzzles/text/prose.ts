import { SPREADSHEET_ERROR } from '../../input/quote.js';

const COMMENT = /^\s*(?:#|\/\/|%|```|~~~|<!--|;+ *[a-z]{2}|\/\*)/i;
const TRAILING_COMMENT = /(?:#|\/\/).*/s;

/** What is left of a damaged puzzle. */
const CELLS = /[\d.]{12}|(?:[ ,][\d.]){4}[ ,]|^(?=[\d.]{1,3}$)(?:0|.*\.)/;
/** What people and programs write where a value is lost. */
const PLACEHOLDER =
  /^\W*(?:n\/a|na|nan|none|null|nil|undefined|bad|todo|tbd|empty|unknown)\W*$|^\W*(?:not? (?:an? )?(?:puzzle|sudoku|board|grid|data|found|available)|error\b)|\b(?:missing|lost|corrupt(?:ed)?|damaged|invalid|deleted|removed|failed)\W*$/i;
const FORUM_TAG = /^\s*\[(?:code|pre)(?:=\w+)?\]|\[\/(?:code|pre)\]\s*$/gi;

const HEADING_WORDS =
  'puzzles?|sudokus?|quiz(?:zes)?|questions?|grids?|boards?|games?|solutions?|placements?|n$|id|level|difficulty|' +
  'very|simple|easy|medium|intermediate|hard|expert|evil|extreme|fiendish|diabolical';

const HEADING_START = new RegExp(`^[\\W_]*(?:${HEADING_WORDS})\\b`, 'i');

const HEADINGS = [
  // Number of Givens: 17
  /^\p{Lu}[\p{L} /]{0,40}: .{1,40}$/u,
  // What qqwing says after a puzzle, or after them all.
  /^(?:The solution to the puzzle|There (?:are|is) \w+ solutions?|\d+ puzzles? |\d+\. Round: )/,
  // What a database says below a table.
  /^\(\d+ rows?\)$/,
  /:$|^\[[\w ]+\]$|^sep=.$/,
];

export function isProse(value: unknown): value is string {
  if (typeof value !== 'string' || value.startsWith('{')) return false;
  return /[\s：]|\p{Lo}:/u.test(value.trim()) && /\p{Ll}{3}|\p{Lo}{2}/u.test(value);
}

export function isComment(text: string): boolean {
  return COMMENT.test(text) && !SPREADSHEET_ERROR.test(text);
}

export function isFence(text: string): boolean {
  return /^\s*(?:```|~~~)\w*\s*$/.test(text);
}

export function isPlaceholder(text: string): boolean {
  return text.length <= 100 && (SPREADSHEET_ERROR.test(text) || PLACEHOLDER.test(text));
}

/** A tag on a line of its own is a fence, as in Markdown. */
export function withoutForumTags(line: string): string {
  if (line.length > 1_000 || !line.includes('[')) return line;
  const text = line.replace(FORUM_TAG, '');
  return text === line || text.trim() ? text : '```';
}

export function withoutComment(text: string): string {
  return text.replace(TRAILING_COMMENT, '');
}

/** Markdown tables often show the givens in bold type, whose stars are not blanks. */
export function withoutBold(text: string): string {
  if (!text.includes('**')) return text;
  return text.replace(/\*\*(?<=\| ?\*\*)(\w{1,5})\*\*(?= ?\|)/g, '$1');
}

/** Whether a line says nothing at all: it is empty, a comment, a rule or an empty table row. */
export function isFiller(text: string): boolean {
  return isComment(text) || /^[\s\p{Cc},;"|:=+~*_─-╿-]*$/u.test(text);
}

/** Text that may stand between puzzles even where they come one to a line. */
export function isHeading(text: string): boolean {
  const trimmed = text.trim();
  if (isPlaceholder(trimmed)) return false;
  // `Hard ones` and `puzzle 2` are headings, but `puzzle lost` is more likely a fault.
  const isNamed = HEADING_START.test(trimmed) && !/^[a-z]+ [a-z]/.test(trimmed);
  if (isNamed && CELLS.test(trimmed)) return false;
  return isNamed || HEADINGS.some((heading) => heading.test(trimmed));
}

/** Above the first puzzle, titles, column names and a count are also in order. */
export function isTitle(text: string): boolean {
  if (CELLS.test(text)) return false;
  const fields = text.split(/[,;\t]/);
  const isRow = fields.length > 1 && /^\d+$/.test(fields[0] ?? '') && fields.slice(1).some(Boolean);
  if (isRow || fields.some(isPlaceholder)) return false;
  return (
    isHeading(text) ||
    HEADING_START.test(text) ||
    /^(?![\s{[]*")[\W\d]*[\p{Lu}\p{Lo}]|^\s*\d+\b|\w[,;\t]/u.test(text)
  );
}
