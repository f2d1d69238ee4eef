import { MIN_SIZE } from '../../notations/sizes.js';
import { type BoxShape, USUAL_BOXES } from '../../ruleset.js';
import { mayHaveLabels } from './labels.js';
import {
  cellsOfWidth,
  DIVISIONS,
  type Division,
  type Grid,
  gapsIn,
  type Row,
  stackCount,
} from './row.js';

/** The width that most of the rows can have, not counting their labels. */
export function sizeOf(rows: Row[]): number {
  const isSquare =
    USUAL_BOXES.has(rows.length) &&
    DIVISIONS.some((division) =>
      rows.every(({ cells }) => cells[division]?.length === rows.length),
    );
  if (isSquare) return rows.length;
  const unmistakable = rows.filter(({ onlyMark }) => onlyMark === undefined);
  const voters = unmistakable.length > 0 ? unmistakable : rows;
  const first = voters[0]?.plain.length ?? 0;
  if (USUAL_BOXES.has(first) && voters.every((row) => hasOnlyWidth(row, first))) return first;
  const written = new Set(
    voters.flatMap(({ cells }) => Object.values(cells).map((each) => each?.length ?? 0)),
  );
  const votesFor = (width: number): number =>
    Math.max(
      ...DIVISIONS.map(
        (division) => voters.filter((row) => cellsOfWidth(row, division, width)).length,
      ),
    );
  // Each consideration only breaks the ties of those before it.
  const scoreOf = (width: number): number =>
    [USUAL_BOXES.has(width), rows.length % width === 0, written.has(width)].reduce(
      (score, holds) => 2 * score + Number(holds),
      votesFor(width),
    );
  const widths = [...new Set([...written, ...USUAL_BOXES.keys()])].filter(
    (width) => width >= MIN_SIZE,
  );
  const scores = widths.map(scoreOf);
  const best = Math.max(...scores);
  const width = Math.max(...widths.filter((_, at) => scores[at] === best));
  const hasLabels = !USUAL_BOXES.has(width) && USUAL_BOXES.has(width - 1) && mayHaveLabels(voters);
  return hasLabels ? width - 1 : width;
}

/**
 * With spaces as blanks and at most one given between two bars, a band of a large board also fits a
 * table that holds a small one. Only a further band tells them apart.
 */
export function mayBeBand(rows: Row[]): boolean {
  const { length } = rows;
  return rows.every(
    ({ cells }) => cells.fields?.length === length && cells.positions?.length === length ** 2,
  );
}

/** However it is divided. An empty field at its end may be padding. */
function hasOnlyWidth({ cells, plain }: Row, width: number): boolean {
  const widthBy = (division: Division): number => cells[division]?.length ?? width;
  return plain.at(-1) !== '' && DIVISIONS.every((division) => widthBy(division) === width);
}

/** The shape of the boxes, if the bars and the rules agree on one. */
export function drawnBox({ rows, size }: Grid): BoxShape | undefined {
  // A board has as many boxes across as a box has rows.
  const boxRows = rows[0] ? stackCount(rows[0]) : 0;
  if (boxRows < 2 || boxRows === size || size % boxRows !== 0) return undefined;
  const isRuled = gapsIn(rows).every((gap, at) => gap > 0 === ((at + 1) % boxRows === 0));
  return isRuled ? [boxRows, size / boxRows] : undefined;
}
