import { ungrouped } from '../../../../input/groups.js';
import { BLANK } from '../../board.js';
import type { Constraint, Sum } from '../../constraints/constraint.js';
import { impliedSums } from '../../constraints/implied-sums.js';
import { type Leftovers, leftoversOf } from '../../constraints/leftovers.js';
import { maskOf } from '../../masks.js';
import type { Ruleset } from '../../ruleset.js';
import { type GroupedSum, Houses } from './houses.js';
import { mergedSums } from './merged-sums.js';

/** Longer or further implied sums cost more to propagate than they prune. */
const MAX_IMPLIED_CELLS = 8;
const MAX_IMPLIED_SUMS = 20;
const MAX_LEFTOVER_CELLS = 5;

/** All that the search propagates: the ruleset's own constraints, and what follows from them. */
export interface Reasoning {
  units: (readonly number[])[];
  peersOf: readonly (readonly number[])[];
  constraints: readonly Constraint[];
  sums: GroupedSum[];
  leftovers: Leftovers[];
  houses: Houses;
}

export function reasoningFor(ruleset: Ruleset): Reasoning {
  const constraints: readonly Constraint[] = ruleset.variant?.constraints ?? [];
  const implied = constraints.filter((each) => each.kind === 'unit' && each.role === 'implied');
  const units = [...ruleset.units, ...implied].map(({ cells }) => cells);
  const peersOf = widenedPeers(ruleset, constraints, implied);
  const houses = new Houses(units, constraints, ruleset.cellCount);
  return {
    houses,
    units,
    peersOf,
    constraints,
    sums: sumsOf(ruleset, houses, constraints),
    leftovers: ruleset.box[0] === 1 ? leftoversOf(ruleset, MAX_LEFTOVER_CELLS) : [],
  };
}

/** Cells that must be equal share their peers. */
function widenedPeers(
  { peersOf }: Ruleset,
  constraints: readonly Constraint[],
  implied: readonly Constraint[],
): Ruleset['peersOf'] {
  const twins = constraints.filter(
    (each) =>
      each.kind === 'pair' &&
      each.relation.forward.every((others, value) => value === BLANK || others === maskOf(value)),
  );
  if (twins.length + implied.length === 0) return peersOf;

  const families = peersOf.map((_, cell) => [cell]);
  for (const { cells } of twins) {
    const family = [...new Set(cells.flatMap((cell) => families[cell]!))];
    for (const cell of family) families[cell] = family;
  }
  const direct = peersOf.map((peers) => [...peers]);
  for (const { cells } of implied) {
    for (const cell of cells) direct[cell]!.push(...cells.filter((other) => other !== cell));
  }
  const widened = new Map<number[], number[]>();
  for (const family of new Set(families)) {
    const seen = new Set(
      ungrouped(family.map((cell) => direct[cell]!)).map((peer) => families[peer]!),
    );
    widened.set(family, ungrouped([...seen]));
  }
  return families.map((family) => widened.get(family)!);
}

function sumsOf(
  ruleset: Ruleset,
  houses: Houses,
  constraints: readonly Constraint[],
): GroupedSum[] {
  const given = constraints.filter((each) => each.kind === 'sum');
  if (given.length === 0) return [];
  const group = (sum: Sum): GroupedSum => houses.grouped(sum);
  const own = given.map(group);
  const implied = impliedSums(ruleset, given, MAX_IMPLIED_CELLS, MAX_IMPLIED_SUMS);
  return [...own, ...implied.map(group), ...mergedSums(own, ruleset.size, group)];
}
