import { DIVISIONS, type Division, type Row } from './row.js';

/** `3`, `c3` and `C` all label the third of something. */
function numberOf(label = ''): number {
  const digits = /^\D*(\d+)\D?$/.exec(label)?.[1];
  return digits === undefined ? parseInt(label, 36) - 9 : Number(digits);
}

/** Labels count up from 0, 1 or A. Nine letters often end in J, since I looks like 1. */
export function areLabels(labels: string[]): boolean {
  const start = numberOf(labels[0]);
  const isNext = (label: string, at: number): boolean => numberOf(label) === start + at;
  return start <= 1 && (labels.every(isNext) || labels.join('') === 'ABCDEFGHJ');
}

/** Whether the rows seem to start with labels, or with an empty column. */
export function mayHaveLabels(rows: Row[]): boolean {
  const [one, next] = rows.slice(-2).map(firstCell);
  return (one === '' && next === '') || numberOf(next) > numberOf(one);
}

/** Column labels, or the empty header that a Markdown table must have. A real row can look so too. */
export function mayBeHeader(row: Row | undefined, size: number): boolean {
  const isLabels = (division: Division): boolean => {
    const labels = row?.cells[division]?.filter(Boolean) ?? [];
    return labels.length >= size && labels.length <= size + 1 && areLabels(labels.slice(-size));
  };
  return row?.onlyMark !== undefined || DIVISIONS.some(isLabels);
}

/** An 8×8 with labels along both edges has the shape of a 9×9. */
export function isLabelledAllRound([header, ...rows]: Row[]): boolean {
  const hasEmptyCorner =
    header !== undefined && header.onlyMark === undefined && firstCell(header) === '';
  const isLabelled = hasEmptyCorner && areLabels(rows.map(firstCell));
  return isLabelled && mayBeHeader(header, rows.length);
}

function firstCell(row: Row): string {
  return row.plain[0] ?? '';
}
