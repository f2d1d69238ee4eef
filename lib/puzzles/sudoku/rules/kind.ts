import * as z from 'zod';
import { ungrouped } from '../../../input/groups.js';
import type { Message, Values } from '../../../words/message.js';
import type { Constraint } from '../constraints/constraint.js';
import type { Canvas } from './canvas.js';
import type { SomeRule } from './fields.js';
import type { Company, InLink, Look } from './looks.js';
import type { Parameter } from './parameters.js';
import type { Shape } from './shapes.js';

export const MAX_LABEL_LENGTH = 200;
/** Loading a pair into a solver costs as much as so many cells of a case. */
const BULK_OF_PAIR = 40;

type Parameters = Record<string, Parameter>;

/** All that is particular to one kind of rule. Its functions get a rule with the usual values filled in. */
interface Declaration<Rule, Place, Own extends Parameters> {
  /** For the reference of the API. What a player reads is in the catalogues, under `rule.` and the type. */
  meaning: string;
  shape: Shape<Place>;
  parameters?: Own;
  /** Takes a rule in normal form. */
  compile(rule: Rule, canvas: Canvas): Constraint[];
  /** What the one spelling needs beyond those of the shape and the parameters. It may be several rules or none. */
  normal?(rule: Rule, canvas: Canvas): SomeRule[];
  /** Raise it for just those rules, in normal form, that now compile to something else. By default 0. */
  revision?(rule: Rule, canvas: Canvas): number;
  look: Look;
  /** What its `name`, its `caption` and its `statement` need besides the values that words.ts gives all. */
  name?(rule: Rule): Values;
  says?(rule: Rule, company: Company): Values;
  states?(rule: Rule, size: number): Values;
  /** The whole rule in symbols, if it needs no `statement`. */
  formula?(rule: Rule): string;
  /** A sentence that one who has no picture needs besides the statement. */
  spellsOut?(rule: Rule, canvas: Canvas): Message | undefined;
  link?: InLink<Rule>;
  /** Its type in Interactive-Sudoku-Solver's text, with any argument that tells it from another rule. */
  iss?: string;
  sudokuMaker?: number;
}

/** A kind as all other code uses it. Here `normal` and `compile` cover the shape and the parameters too. */
export interface RuleKind<Rule extends SomeRule = SomeRule>
  extends Omit<Declaration<SomeRule, SomeRule, Parameters>, 'normal'> {
  readonly type: string;
  readonly parameters: Parameters;
  readonly schema: z.ZodType<Rule>;
  /** Whether it is about the whole board, and so names no cells. */
  readonly isLayout: boolean;
  /** Its first parameter that is a number, which is the one that other tools write beside it. */
  readonly numberField: string | undefined;
  /** Its first parameter that is a number or a list of digits, which its name shows. */
  readonly shownField: string | undefined;
  /** The cells have been checked. Whatever else is amiss, it refuses through the canvas. */
  normal<Some extends SomeRule>(rule: Some, canvas: Canvas): Some[];
  withUsualValues(rule: SomeRule, size: number): SomeRule & Record<string, unknown>;
  numberOf(rule: SomeRule, size: number): { value?: number; isUsual: boolean };
}

type Written<Own extends Parameters> = keyof Own extends never
  ? unknown
  : z.infer<z.ZodObject<{ [Name in keyof Own]: ReturnType<Own[Name]['schema']> }>>;
type Filled<Own extends Parameters> = {
  [Name in keyof Own]: Own[Name] extends Parameter<z.ZodType, infer Value> ? Value : never;
};
type Head<Type> = { type: Type; label?: string };

export function defineRule<
  const Type extends string,
  Place,
  Own extends Parameters = Record<never, never>,
>(
  type: Type,
  declaration: Declaration<NoInfer<Head<Type> & Place & Filled<Own>>, Place, Own>,
): RuleKind<Head<Type> & Place & Written<Own>> {
  return kindFrom(type, declaration as unknown as AnyDeclaration) as RuleKind<never>;
}

type AnyDeclaration = Declaration<SomeRule, SomeRule, Parameters>;
type Fields = SomeRule & Record<string, unknown>;

function kindFrom(type: string, own: AnyDeclaration): RuleKind {
  const { shape, parameters = {} } = own;
  const entries = Object.entries(parameters);
  const isLayout = ['board', 'map', 'diagonal'].includes(shape.name);
  const shown = entries.find(([, { entry }]) => entry?.is === 'number' || entry?.is === 'digits');
  const numberField = shown?.[1].entry?.is === 'number' ? shown[0] : undefined;
  let schema: z.ZodType<SomeRule> | undefined;

  function withUsualValues(rule: SomeRule, size: number): Fields {
    let filled = rule as Fields;
    for (const [name, { usual }] of entries)
      if (usual && filled[name] === undefined) filled = { ...filled, [name]: usual(size) };
    return filled;
  }

  function normal(rule: SomeRule, canvas: Canvas): SomeRule[] {
    const values: Record<string, unknown> = {};
    for (const [name, parameter] of entries) {
      const value = (rule as Fields)[name];
      if (value === undefined || value === null || value === parameter.usual?.(canvas.size))
        continue;
      values[name] = parameter.normal ? parameter.normal(value, canvas) : value;
    }
    const plain = shape
      .normal(rule, canvas)
      .map((place) => ({ type, ...(place as object), ...values }));
    const all = ungrouped(
      plain.map((each) => own.normal?.(withUsualValues(each, canvas.size), canvas) ?? [each]),
    );
    return rule.label ? all.map((each) => ({ label: rule.label, ...each })) : all;
  }

  return {
    ...{ ...own, type, parameters, isLayout, withUsualValues },
    shownField: shown?.[0],
    numberField,
    numberOf(rule, size) {
      if (!numberField) return { isUsual: true };
      const value = withUsualValues(rule, size)[numberField] as number | undefined;
      return { value, isUsual: value === parameters[numberField]!.usual?.(size) };
    },
    normal: normal as RuleKind['normal'],
    compile(rule, canvas) {
      const constraints = own.compile(withUsualValues(rule, canvas.size), canvas);
      for (const each of constraints)
        canvas.spend(each.kind === 'cases' ? each.cases.length * each.cells.length : BULK_OF_PAIR);
      return constraints;
    },
    get schema() {
      schema ??= schemaOf(type, own);
      return schema;
    },
  };
}

function schemaOf(
  type: string,
  { shape, parameters = {}, meaning }: AnyDeclaration,
): z.ZodType<SomeRule> {
  const own = Object.entries(parameters).map(([name, { schema }]) => [name, schema()]);
  const label = z
    .string()
    .max(MAX_LABEL_LENGTH)
    .refine((text) => !/\p{Cc}/u.test(text), 'expected one line of text')
    .optional();
  return z
    .strictObject({ type: z.enum([type]), ...shape.fields(), ...Object.fromEntries(own), label })
    .meta({
      id: `${type.charAt(0).toUpperCase()}${type.slice(1)}Rule`,
      description: meaning,
    }) as z.ZodType as z.ZodType<SomeRule>;
}
