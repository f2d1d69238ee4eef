import * as z from 'zod';
import type { Deadline } from '../../search/deadline.js';
import type { Page, PageOptions, SearchOptions, SearchOutcome } from '../../search/search.js';
import type { Subject } from '../operation.js';

export const idSchema = z
  .string()
  .describe('The SHA-256 of the board, the same however the board was written.');

export const squareSchema = z.object({ row: z.int(), column: z.int() }).meta({ id: 'Cell' });
export type Square = z.infer<typeof squareSchema>;

export interface AnyConflict {
  cells: Square[];
}

/** A solution as an engine gives it: a Sudoku's values, or the queens' columns. */
export type Values = Uint8Array | Int32Array;

/** A solution as the store keeps it: rows of numbers, or a placement. */
export type PlainSolution = number[] | number[][];

/** What can be said of a board without a search. */
export interface Filling<Conflict> {
  isComplete(): boolean;
  conflicts(): Conflict[];
}

/** A player's board, beside the puzzle that it was meant to solve. */
export interface Attempt<Conflict> extends Filling<Conflict> {
  changedGivens(): Square[];
  /** What is filled in and differs from the solution. */
  mistakes(solution: Values): Square[];
  /** Where it has filled one of the puzzle's blanks. */
  entries(): Square[];
}

/** Why a reply has no board. `no_solution`: it concludes that there is none. */
export type Absence = 'no_solution' | 'empty' | 'out_of_time' | 'no_board' | 'cut_off';

/** `cut_off`: a board stops short. `malformed`: it has rows or cells too many, or a ragged row. */
export type Flaw = 'cut_off' | 'malformed';

/** The final board of a reply. */
export interface Reply<Board = unknown, Conflict = AnyConflict> {
  flaw?: Flaw;
  attempt: Attempt<Conflict>;
  board: Board;
  givens: Square[];
  /** The givens that it has put something else in place of. */
  overwritten: Square[];
  /** The puzzle, with some of the attempt's entries added to its givens. */
  puzzleWith(entries: Square[]): Pick<Puzzle, 'search' | 'conflicts'>;
  /** Of a variant's rules, the share that it fills in and keeps; 0 if it breaks any. */
  shareOfRulesMet(): number;
}

/** A board that has been read from a request: all that the common operations need of a puzzle. */
export interface Puzzle<Board = unknown, Conflict extends AnyConflict = AnyConflict>
  extends Subject,
    Filling<Conflict> {
  search(options: SearchOptions<Values>): SearchOutcome;
  count(limit: number, deadline: Deadline): SearchOutcome;
  page(options: PageOptions): Page<Values>;
  readAttempt(attempt: unknown): Attempt<Conflict>;
  /** Reads a caller's reference solution, which must be whole and keep the givens. */
  readReference(solution: unknown): Values;
  /** Present if it brings a solution that judges in place of its rules. */
  readonly ownReference?: Values;
  /** The cells to fill, or the queens to place. */
  blankCount(): number;
  /** In the spelling that the request asked for. */
  write(solution: Values): Board;
  /** At least the size of a written solution, as JSON. */
  writtenBytes(): number;
  toPlain(written: Board): PlainSolution;
  /** Undefined unless these numbers solve the board. */
  fromPlain(solution: PlainSolution): Values | undefined;
}

/** The schemas in which the answers about one kind of puzzle differ from the other's. */
export interface PuzzleSchemas<Board, Conflict> {
  board: z.ZodType<Board>;
  conflict: z.ZodType<Conflict>;
}

/**
 * A field that holds a board. `shapes` gives its type and its place in OpenAPI, but the board reader
 * does the checking, because it can name the cell at fault.
 */
export function boardField<Shapes extends z.ZodType>(shapes: Shapes): z.ZodType<z.infer<Shapes>> {
  const field = z.custom<z.infer<Shapes>>(
    (value) => typeof value === 'string' || Array.isArray(value),
    'expected a board, as text or as an array',
  );
  return field.register(documentedShapes, { shapes });
}

export const documentedShapes = z.registry<{ shapes: unknown }>();
