import type { Ruleset } from '../ruleset.js';
import { totalUpTo } from './combinations.js';
import type { Sum } from './constraint.js';
import { zonesOf } from './zones.js';

/** What is left of some whole units once the sums that lie in or across them are taken away. */
export interface ImpliedSum extends Sum {
  /** They share no cell. */
  readonly units: readonly number[];
  /** Innies have the weight 1, and outies -1. */
  readonly taken: readonly Sum[];
}

/** A sum is taken away if over this share of it is inside: all of it, most of it, or any of it. */
const SHARES = [0.999, 0.5, 0];

/** One way to take sums from a zone. The count is exact unless sums overlap. */
interface Prospect {
  units: readonly number[];
  share: number;
  cellsLeft: number;
}

/**
 * The "innies and outies" of each zone that leaves at most `maxCells`, smallest zones first. With
 * `most`, only so many of the shortest, and those first.
 */
export function impliedSums(
  ruleset: Ruleset,
  sums: readonly Sum[],
  maxCells: number,
  most?: number,
): ImpliedSum[] {
  const plain = sums.filter(({ weights }) => weights.every((weight) => weight === 1));
  if (plain.length === 0) return [];
  const prospects = prospectsOf(ruleset, plain, maxCells);
  if (most !== undefined)
    prospects.sort((one, other) => one.cellsLeft - other.cellsLeft).splice(most);
  const left = new Int16Array(ruleset.cellCount);
  return prospects
    .map(({ units, share }) => sumLeft(ruleset, units, plain, share, left))
    .filter(({ cells, total }) => cells.length <= maxCells && (cells.length > 0 || total !== 0));
}

/** Looks at no cell. Most zones leave too many, and most others repeat an equation, as its hash shows. */
function prospectsOf(ruleset: Ruleset, sums: readonly Sum[], maxCells: number): Prospect[] {
  const insides = cellsInside(ruleset, sums);
  const lengths = Int32Array.from(sums, ({ cells }) => cells.length);
  const hashes = Int32Array.from(sums, ({ cells, total }) => hashOf(cells, total));
  const unitHashes = ruleset.units.map(({ cells }) => hashOf(cells, totalUpTo(ruleset.size)));
  const known = new Set([0, ...hashes].map(Math.abs));
  const prospects: Prospect[] = [];
  // What each share changes beyond the one before it.
  const [cellsBy, hashBy] = [new Int32Array(SHARES.length), new Int32Array(SHARES.length)];
  zonesOf(ruleset).forEach(({ units }, zone) => {
    let zoneHash = 0;
    for (const unit of units) zoneHash = (zoneHash + unitHashes[unit]!) | 0;
    cellsBy.fill(0);
    hashBy.fill(0);
    for (let sum = 0; sum < lengths.length; sum++) {
      const inside = insides[zone * lengths.length + sum]!;
      if (inside === 0) continue;
      let first = 0;
      while (inside <= SHARES[first]! * lengths[sum]!) first++;
      cellsBy[first]! += lengths[sum]! - 2 * inside;
      hashBy[first]! += hashes[sum]!;
    }
    let cellsLeft = units.length * ruleset.size;
    let hash = zoneHash;
    SHARES.forEach((share, at) => {
      cellsLeft += cellsBy[at]!;
      hash = (hash - hashBy[at]!) | 0;
      if (cellsLeft > maxCells || hash === zoneHash || known.has(Math.abs(hash))) return;
      known.add(Math.abs(hash));
      prospects.push({ units, share, cellsLeft });
    });
  });
  return prospects;
}

/** Equations add up, and so do their hashes. A chance collision costs only a sum that is not needed. */
function hashOf(cells: readonly number[], total: number): number {
  let hash = total;
  for (const cell of cells) {
    const mixed = Math.imul(cell + 1, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash;
}

/** For each zone, and in it for each sum, how many of its cells the zone has. */
function cellsInside(ruleset: Ruleset, sums: readonly Sum[]): Uint16Array {
  const zones = zonesOf(ruleset);
  const { length } = sums;
  const insides = new Uint16Array(zones.length * length);
  // The first zones are the units themselves.
  sums.forEach(({ cells }, sum) => {
    for (const cell of cells)
      for (const unit of ruleset.unitsOf[cell]!) insides[unit * length + sum]!++;
  });
  for (let zone = ruleset.units.length; zone < zones.length; zone++) {
    const { parent, units } = zones[zone]!;
    const added = units[units.length - 1]!;
    for (let sum = 0; sum < length; sum++) {
      insides[zone * length + sum] =
        insides[parent * length + sum]! + insides[added * length + sum]!;
    }
  }
  return insides;
}

/** `left` is room for a weight for each cell. */
function sumLeft(
  ruleset: Ruleset,
  units: readonly number[],
  sums: readonly Sum[],
  share: number,
  left: Int16Array,
): ImpliedSum {
  left.fill(0);
  for (const unit of units) for (const cell of ruleset.units[unit]!.cells) left[cell] = 1;
  let total = units.length * totalUpTo(ruleset.size);
  const taken: Sum[] = [];
  for (const sum of sums) {
    let inside = 0;
    for (let at = 0; at < sum.cells.length; at++) inside += Number(left[sum.cells[at]!]! > 0);
    if (inside <= share * sum.cells.length) continue;
    for (const cell of sum.cells) left[cell]!--;
    total -= sum.total;
    taken.push(sum);
  }
  const cells: number[] = [];
  for (let cell = 0; cell < left.length; cell++) if (left[cell] !== 0) cells.push(cell);
  return { kind: 'sum', cells, weights: cells.map((cell) => left[cell]!), total, units, taken };
}
