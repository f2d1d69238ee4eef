import type { ZodError } from 'zod';
import { toDotPath } from 'zod/v4/core';
import { ungrouped } from '../../../input/groups.js';
import { InputError } from '../../../input/input-error.js';
import { describe, quote } from '../../../input/quote.js';
import { cellName } from '../grid.js';
import { MIN_SIZE } from '../notations/sizes.js';
import { type BoxShape, boxlessShape, type Ruleset, USUAL_BOXES } from '../ruleset.js';
import { type Canvas, RuleError } from './canvas.js';
import { cellsNamedBy, withCellsRenamed } from './fields.js';
import { canvasOf, kindNamed, kindOf, RULE_TYPES, type Rule } from './index.js';
import type { RuleKind } from './kind.js';
import { labelsOf } from './kinds/regions.js';
import { withRules } from './variant.js';

export const MAX_VARIANT_SIZE = 16;
export const MAX_RULE_CELLS = 10_000;
/** The normal form may have a rule for each cell, and must be within the limits too. */
const MAX_RULES = MAX_RULE_CELLS;
const MAX_DEPTH = 8;

/** What an error calls the rule at an index. */
type PlaceOf = (at: number) => string;
const placeInList: PlaceOf = (at) => `rules[${at}]`;

/** Checks all of a list of rules that does not depend on the board. Throws `InputError`. */
export function readRules(input: readonly unknown[], placeOf = placeInList): Rule[] {
  checkCount(input.length);
  let cells = 0;
  const read = (written: unknown, place: string, depth: number, parent?: Rule): Rule => {
    const rule = readRule(written, place);
    if (!('rules' in rule)) cells += cellsNamedBy(rule).length || (parent ? 1 : 0);
    if (cells > MAX_RULE_CELLS)
      throw new InputError(
        'over_limit',
        `rules: they name more than ${MAX_RULE_CELLS} cells, which is the limit.`,
      );
    if (parent && kindOf(rule).isLayout)
      throw badRule(place, rule, 'a rule for the whole board cannot be inside another rule');
    if (!('rules' in rule)) return rule;
    // The normal form may put an `allOf` around any choice, so that is no level of its own.
    const level = parent?.type === 'anyOf' && rule.type === 'allOf' ? depth : depth + 1;
    if (level > MAX_DEPTH)
      throw new InputError(
        'over_limit',
        `${place}: rules are nested more than ${MAX_DEPTH} deep, which is the limit.`,
      );
    const inner = rule.rules.map((each, at) => read(each, `${place}.rules[${at}]`, level, rule));
    return { ...rule, rules: inner };
  };
  return input.map((rule, at) => read(rule, placeOf(at), 0));
}

function checkCount(count: number): void {
  if (count > MAX_RULES)
    throw new InputError('over_limit', `rules: there are ${count}, and the limit is ${MAX_RULES}.`);
}

/** The size of the board, if a map of regions tells it. */
export function sizeOfRegions(rules: readonly Rule[]): number | undefined {
  const at = rules.findIndex(({ type }) => type === 'regions');
  const rule = rules[at];
  if (rule?.type !== 'regions') return undefined;
  const { length } = labelsOf(rule.map);
  const size = Math.sqrt(length);
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_VARIANT_SIZE) return size;
  throw badRule(
    placeInList(at),
    rule,
    `the map has ${length} cells, which is no board from 4×4 to 16×16`,
  );
}

/** The shape to read a board by, if its regions give it a size that has no usual boxes. */
export function boxlessShapeOf(rules: readonly Rule[]): BoxShape | undefined {
  const size = sizeOfRegions(rules);
  // Where there can be boxes, they are kept for now: the map may be no more than those.
  return size === undefined || USUAL_BOXES.has(size) ? undefined : boxlessShape(size);
}

/** Puts rules on a board. Throws `InputError` for one that cannot be there. */
export function rulesetWith(
  classic: Ruleset,
  rules: readonly Rule[],
  placeOf = placeInList,
): Ruleset {
  const { size } = classic;
  if (rules.length === 0) return classic;
  if (size > MAX_VARIANT_SIZE) {
    const limit = `${MAX_VARIANT_SIZE}×${MAX_VARIANT_SIZE}`;
    throw new InputError(
      'over_limit',
      `The board is ${size}×${size}, but rules work up to ${limit}.`,
    );
  }
  const canvas = canvasOf(classic, rules);
  const written = forEachRule(rules, placeOf, (rule) => withPlainCells(rule, canvas));
  const normal = forEachRule(written, placeOf, (rule) => kindOf(rule).normal(rule, canvas));
  const ruleset = withRules(classic, written, ungrouped(normal));
  checkCount(ruleset.variant?.rules.length ?? 0);
  return ruleset;
}

function readRule(input: unknown, place: string): Rule {
  const fields = Object.entries(input ?? {}).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  const rule = Object.fromEntries(fields);
  const kind = typeof rule.type === 'string' ? kindNamed(rule.type) : undefined;
  if (!kind) {
    const fault =
      rule.type === undefined
        ? 'a rule is an object with a "type"'
        : `there is no rule ${describe(rule.type)}`;
    throw new InputError(
      'invalid_rule',
      `${place}: ${fault}. The types are: ${RULE_TYPES.join(', ')}.`,
    );
  }
  rule.type = kind.type;
  const { data, error } = kind.schema.safeParse(rule);
  if (!error) return data as Rule;
  throw badRule(place, rule as Rule, faultAmong(error.issues, rule, kind));
}

function faultAmong(issues: ZodError['issues'], rule: object, kind: RuleKind<Rule>): string {
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) {
    const fields = Object.keys({ ...kind.shape.fields(), ...kind.parameters, label: true });
    return `it has no field ${quote(unknown.keys[0] ?? '')}, only ${fields.join(', ')}`;
  }
  const [{ path = [], message = '' } = {}] = issues;
  const [field = ''] = path;
  return field in rule ? `${toDotPath(path)}: ${message}` : `the field ${String(field)} is missing`;
}

function withPlainCells(rule: Rule, canvas: Canvas): Rule {
  const { size } = canvas;
  return withCellsRenamed(rule, (name) => {
    const cell = canvas.cellNamed(name.trim());
    return cell === undefined
      ? canvas.refuse(`${quote(name)} is no cell from r1c1 to r${size}c${size}`)
      : cellName(canvas.classic, cell);
  });
}

function forEachRule<Output>(
  rules: readonly Rule[],
  placeOf: PlaceOf,
  work: (rule: Rule) => Output,
): Output[] {
  return rules.map((rule, at) => {
    try {
      return work(rule);
    } catch (error) {
      throw error instanceof RuleError ? badRule(placeOf(at), rule, error.message) : error;
    }
  });
}

function badRule(place: string, { type }: Rule, fault: string): InputError {
  return new InputError('invalid_rule', `${place} (${type}): ${fault}.`);
}
