import { ungrouped } from '../../../input/groups.js';
import type { Constraint, FullUnit } from '../constraints/constraint.js';
import { has } from '../masks.js';
import {
  boxlessShape,
  type Compiled,
  classicRuleset,
  type Ruleset,
  type Unit,
  unitsByCell,
  withPeers,
} from '../ruleset.js';
import { inNormalOrder, type SomeRule } from './fields.js';
import { canvasOf, kindOf, type Rule } from './index.js';

/** The classic ruleset with more rules. `normal` is what their kinds have made of them, in any order. */
export function withRules(
  classic: Ruleset,
  written: readonly Rule[],
  normal: readonly Rule[],
): Ruleset {
  const rules = inNormalOrder(normal);
  if (rules.length === 0) return classic;

  const canvas = canvasOf(classic, rules);
  const constraints = ungrouped(
    rules.map((rule) =>
      kindOf(rule)
        .compile(rule, canvas)
        .map((constraint) => Object.assign(constraint, { rule })),
    ),
  );
  const added = constraints
    .filter((each) => each.kind === 'unit')
    .filter(({ role }) => role !== 'implied');
  const regions = added.filter(({ role }) => role === 'box');
  const base = regions.length > 0 ? classicRuleset(boxlessShape(classic.size)) : classic;
  const units = [
    ...classic.units.slice(0, regions.length > 0 ? 2 * base.size : undefined),
    ...regions.map((region, index) => unitOf(region, 'box', index)),
    ...added.filter(({ role }) => !role).map((extra, index) => unitOf(extra, 'extra', index)),
  ];
  const apart = [...added, ...constraints.filter(keepsApart)].map(({ cells }) => cells);
  return {
    ...base,
    units,
    unitsOf: added.length > 0 ? unitsByCell(units, base.cellCount) : base.unitsOf,
    peersOf: withPeers(base.peersOf, apart),
    variant: { written, rules, constraints },
  };
}

/** It rises whenever the meaning of one of the rules is mended, although the id stays. */
export function revisionOf(ruleset: Ruleset): number {
  const rules = ruleset.variant?.rules ?? [];
  const canvas = canvasOf(ruleset, rules);
  const sumOver = (some: readonly SomeRule[]): number =>
    some.reduce(
      (sum, rule) => sum + (kindOf(rule).revision?.(rule, canvas) ?? 0) + sumOver(rule.rules ?? []),
      0,
    );
  return sumOver(rules);
}

function unitOf(
  { cells, name, rule }: Compiled<FullUnit>,
  kind: Unit['kind'],
  index: number,
): Unit {
  return { kind, index, cells, name, rule };
}

/** Whether no two of its cells can hold the same value. */
export function keepsApart(constraint: Constraint): boolean {
  if (constraint.kind !== 'pair')
    return constraint.kind === 'different' || constraint.kind === 'combination';
  return constraint.relation.forward.every((others, value) => !has(others, value));
}
