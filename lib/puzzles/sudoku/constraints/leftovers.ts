import type { Ruleset } from '../ruleset.js';

/**
 * Some lines and as many regions each hold every value equally often. So the cells that only the
 * lines have hold the same values as those that only the regions have.
 */
export interface Leftovers {
  readonly lines: readonly number[];
  readonly regions: readonly number[];
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

/** For each run of rows or columns, with the regions that lie mostly in it. Smallest first. */
export function leftoversOf(ruleset: Ruleset, maxCells: number): Leftovers[] {
  const { size, units, unitsOf } = ruleset;
  const cellsOf = (unit: number): readonly number[] => units[unit]!.cells;
  const apartFrom = (own: number[], others: number[]): number[] => {
    const isOther = (unit: number): boolean => others.includes(unit);
    const cells: number[] = [];
    for (const unit of own)
      for (const cell of cellsOf(unit)) if (!unitsOf[cell]!.some(isOther)) cells.push(cell);
    return cells;
  };
  const allRegions = Array.from({ length: size }, (_, at) => 2 * size + at);
  const found = new Map<string, Leftovers>();
  for (const firstLine of [0, size]) {
    for (let from = 0; from < size; from++) {
      const shares = allRegions.map((region) => ({ region, count: 0 }));
      const lines: number[] = [];
      for (let line = firstLine + from; line < firstLine + size; line++) {
        lines.push(line);
        for (const cell of cellsOf(line)) shares[unitsOf[cell]![2]! - 2 * size]!.count++;
        // At least so many cells are left, whichever regions are chosen.
        if (
          shares.reduce((rest, { count }) => rest + Math.min(count, size - count), 0) >
          2 * maxCells
        )
          continue;
        const best = shares
          .toSorted((one, other) => other.count - one.count)
          .slice(0, lines.length);
        const count = best.reduce((rest, share) => rest - share.count, lines.length * size);
        if (count === 0 || count > maxCells) continue;
        const regions = best.map(({ region }) => region).sort((a, b) => a - b);
        const [inside, outside] = [apartFrom(lines, regions), apartFrom(regions, lines)];
        const key = String([...inside, ...outside].sort());
        if (!found.has(key)) found.set(key, { lines: [...lines], regions, inside, outside });
      }
    }
  }
  return [...found.values()].sort((one, other) => one.inside.length - other.inside.length);
}
