/**
 * The ways to divide a row into cells. One row rarely shows which is meant, so all are kept, and
 * the grid takes the first that fits every row.
 *
 *   fields      5,3,,,7,,,,              | 5 | 3 |   |   | 7 |   |   |   |   |
 *   words       5 3 . | . 7 . | . . .    11 . 16 2 …    5 3 124 | 26 7 …
 *   characters  53..7....                53.|.7.|...
 *   positions   | 5 3   |   7   |       |
 */
export const DIVISIONS = ['fields', 'words', 'characters', 'positions'] as const;
export type Division = (typeof DIVISIONS)[number];

export interface Row {
  line: number;
  /** The line of the nearest blank line or words above. */
  lastBreak: number;
  text: string;
  cells: Partial<Record<Division, string[]>>;
  /** The cells as a person would count them: those of the first division that has enough. */
  plain: string[];
  /** `---------` and `,,,,,,,,` are an empty row where that mark is the blank, and else a rule. */
  onlyMark: string | undefined;
}

/** Rows that were meant as one board, or as several with nothing between them. */
export interface Grid {
  rows: Row[];
  size: number;
  /** Whether a header stood above the rows. */
  isHeaded?: boolean;
}

export const BAR = /[|│┃║¦!]/;
/** How much more a gap counts with a blank line or words in it, and not only rules. */
export const BREAK = 100;

/** Spreadsheets pad their rows with empty fields, and some programs end each with a separator. */
export function cellsOfWidth(row: Row, division: Division, width: number): string[] | undefined {
  const cells = row.cells[division];
  if (!cells || cells.length < width) return undefined;
  const isPadded = division === 'fields' && !cells.slice(width).some(Boolean);
  return cells.length === width || isPadded ? cells.slice(0, width) : undefined;
}

export function hasWidth(row: Row, width: number): boolean {
  return DIVISIONS.some((division) => cellsOfWidth(row, division, width));
}

/** How many boxes across the bars of a row mark off. */
export function stackCount({ text }: Row): number {
  return text.split(BAR).filter((stack, at, all) => stack.trim() || (at > 0 && at < all.length - 1))
    .length;
}

/** Whether the rows of a drawing are aligned, but their bars stand in three or more ways. */
export function hasIrregularWalls({ rows }: Grid): boolean {
  if (!rows.every(({ text }) => text.length === rows[0]?.text.length && BAR.test(text)))
    return false;
  const walls = rows.map(({ text }) =>
    text
      .split(BAR)
      .map(({ length }) => length)
      .join(),
  );
  return new Set(walls).size > 2;
}

/** How far apart two rows stand: 0 if nothing is between them. */
export function gapBetween(upper: Row | undefined, lower: Row | undefined): number {
  if (!upper || !lower) return 0;
  return lower.line - upper.line - 1 + (lower.lastBreak > upper.line ? BREAK : 0);
}

/** The gap below each row but the last. */
export function gapsIn(rows: Row[]): number[] {
  return rows.slice(1).map((row, above) => gapBetween(rows[above], row));
}
