import { wordsOf } from '../../notations/cells.js';
import { type BoxShape, MAX_SIZE } from '../../ruleset.js';
import { isLabelledAllRound, mayBeHeader } from './labels.js';
import { BREAK, type Grid, gapBetween, gapsIn, hasWidth, type Row } from './row.js';
import { mayBeBand, sizeOf } from './size.js';

const NUMBERING = /^\s*\d+(?:[-. ]\d+)?[.:)]?[\s,;]*$/;
/** Enough rows to outvote a damaged one. */
const MIN_VOTERS = 3;

/**
 * Divides rows where one grid ends and the next begins. Blank lines, rules and headings may all
 * stand inside a grid as well as between two, so they count only as gaps in the line numbers.
 * Grids with nothing between them stay together.
 */
export function splitAtGaps(written: Row[], box: BoxShape | undefined): Grid[] {
  const grids: Grid[] = [];
  for (let rest = withoutRules(written); rest.length > 0; ) {
    const size = box ? box[0] * box[1] : sizeOfFirst(rest);
    const { rows, end } = firstGrid(rest, size);
    if (rows.length > 0) grids.push(withoutHeader({ rows, size }));
    rest = rest.slice(end);
  }
  return grids;
}

function sizeOfFirst(rows: Row[]): number {
  const block = firstBlock(rows);
  const next = rows[block.length];
  const goesOn =
    next?.cells.positions?.length === block.length ** 2 && gapBetween(block.at(-1), next) < BREAK;
  if (goesOn && mayBeBand(block)) return block.length ** 2;
  return sizeOf(rows.slice(0, Math.min(Math.max(block.length, MIN_VOTERS), MAX_SIZE)));
}

/** A row of one mark is a rule unless the other rows have that mark as their blank. */
function withoutRules(rows: Row[]): Row[] {
  const others = rows.filter(({ onlyMark }) => onlyMark === undefined);
  if (others.length === 0) return rows;
  const isUsed = (mark: string): boolean =>
    others.some(({ plain, cells }) => plain.includes(mark) || cells.positions?.includes(mark));
  return rows.filter(({ onlyMark }) => onlyMark === undefined || isUsed(onlyMark));
}

function withoutHeader({ rows, size }: Grid): Grid {
  const isHeaded =
    rows.length === size + 1
      ? mayBeHeader(rows[0], size)
      : rows.length === size && isLabelledAllRound(rows);
  return isHeaded ? { rows: rows.slice(1), size: rows.length - 1, isHeaded } : { rows, size };
}

/** The rows of the first grid, and how many of the written rows that uses up. */
function firstGrid(written: Row[], size: number): { rows: Row[]; end: number } {
  const rows: Row[] = [];
  for (const [at, row] of written.entries()) {
    if (row.onlyMark !== undefined && !fitsGrid(row, size)) continue;
    if (isSpacer(row, rows, size) || isNumbering(row, written[at + 1], rows, size)) {
      return { rows, end: at + 1 };
    }
    const previous = rows.at(-1);
    const gap = previous ? gapBetween(previous, row) : 0;
    if (gap > 0 && endsAtGap(rows, gap, written.slice(at), size)) return { rows, end: at };
    rows.push(row);
  }
  return { rows, end: written.length };
}

function fitsGrid(row: Row, size: number): boolean {
  return hasWidth(row, size) || hasWidth(row, size + 1);
}

/** The rows down to the first gap. */
function firstBlock(rows: Row[]): Row[] {
  const end = rows.findIndex((row, at) => at > 0 && gapBetween(rows[at - 1], row) > 0);
  return end < 0 ? rows : rows.slice(0, end);
}

/** The empty row that a spreadsheet has below a grid. */
function isSpacer(row: Row, above: Row[], size: number): boolean {
  if (row.onlyMark !== '') return false;
  return above.length === size || (above.length === size + 1 && mayBeHeader(above[0], size));
}

/** A count or a puzzle's number stands above a grid, and is too short for even a damaged row. */
function isNumbering(row: Row, next: Row | undefined, above: Row[], size: number): boolean {
  const isNumber = above.length % size === 0 && NUMBERING.test(row.text);
  if (!isNumber || wordsOf(row.text).join('').length > size - 2 || hasWidth(row, size))
    return false;
  return next !== undefined && hasWidth(next, size);
}

function endsAtGap(above: Row[], gap: number, rest: Row[], size: number): boolean {
  const below = firstBlock(rest);
  const isHeaded = mayBeHeader(above[0], size);
  // Markdown has a rule under the first row, whatever is in it.
  if (above.length === 1 && (isHeaded || gap < BREAK)) return false;
  const isOtherSize = below.length > 1 && !below.some((row) => fitsGrid(row, size));
  if (below.length >= size || isOtherSize) return true;
  // Where every row has a rule under it, a header leaves room for one more.
  if (above.length === size) return !(isHeaded && gapsIn(above).every((each) => each === gap));
  const nextGap = gapBetween(below.at(-1), rest[below.length]);
  return endsDamagedGrid(above, gap, below, nextGap, size);
}

/** Short of a whole grid, a gap lies between two bands unless it stands out from the others. */
function endsDamagedGrid(
  above: Row[],
  gap: number,
  below: Row[],
  nextGap: number,
  size: number,
): boolean {
  const isPastHalf = above.length > size / 2;
  const widestGap = Math.max(...gapsIn(above), 0);
  if (widestGap > 0) return gap > widestGap && (isPastHalf || below.length > 1);
  const height = above.length + below.length;
  if (height > size) return isPastHalf && gap >= nextGap;
  const isNextNarrower = nextGap > 0 && nextGap < gap;
  const startsMarkdown = below.length === 1 && gap >= BREAK && nextGap < BREAK;
  const startsBands = below.length > 1 && height < size && !isPastHalf;
  return isNextNarrower && (startsMarkdown || startsBands);
}
