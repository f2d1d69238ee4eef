import * as z from 'zod';
import { isBareVerdict } from '../../input/no-solution.js';
import type { Deadline } from '../../search/deadline.js';
import type { Unnamed } from '../operation.js';
import {
  type Absence,
  type AnyConflict,
  type Attempt,
  documentedShapes,
  idSchema,
  type Puzzle,
  type PuzzleSchemas,
  type Reply,
} from './puzzle.js';
import { type Reference, referenceField, referenceId } from './reference.js';
import { partialScore } from './score.js';

const reasonSchema = z
  .enum([
    'empty',
    'no_board',
    'cut_off',
    'malformed',
    'changed_givens',
    'conflicts',
    'incomplete',
    'out_of_time',
  ])
  .meta({ id: 'Reason', description: 'Why a reply is wrong: the first of these that holds.' });

export type Reason = z.infer<typeof reasonSchema>;

/** Any text, or a board as an array. */
const replyField = z
  .custom<string | unknown[]>(
    (value) => typeof value === 'string' || Array.isArray(value),
    'expected a reply as text, or a board as an array',
  )
  .register(documentedShapes, {
    shapes: z.union([z.string(), z.array(z.unknown())]).describe('A whole reply, or a board.'),
  });

export const gradeOptions = { attempt: replyField, solution: referenceField };

export interface GradeAnswer<Board> {
  id: string;
  correct: boolean;
  score: number;
  reason: Reason | null;
  board: Board | null;
  solutionId?: string;
}

export function gradeAnswer<Board>({
  board,
}: PuzzleSchemas<Board, unknown>): z.ZodType<GradeAnswer<Board>> {
  return z.object({
    id: idSchema,
    correct: z
      .boolean()
      .describe(
        'The final board is complete, has no clash and keeps the givens; or the reply rightly says that there is no solution.',
      ),
    score: z
      .number()
      .describe(
        'The share of the blanks that are filled rightly, less for a board that ignores the clues; 1 only if correct.',
      ),
    reason: reasonSchema.nullable(),
    board: board.nullable().describe('The final board that was found in the reply.'),
    solutionId: z
      .string()
      .optional()
      .describe(
        'Present if a reference solution was the judge: its hash, which tells apart puzzles with one `id`.',
      ),
  });
}

export interface GradeRequest {
  attempt: string | unknown[];
  solution?: string | unknown[];
}

type Grade<Board> = Unnamed<GradeAnswer<Board>>;

export function grade<Board, Own extends Puzzle<Board>>(
  puzzle: Own,
  readReply: (puzzle: Own, reply: string, deadline: Deadline) => Reply<Board> | Absence,
  { attempt, solution }: GradeRequest,
  deadline: Deadline,
): Grade<Board> {
  const reference = referenceOf(puzzle, solution);
  const reply = typeof attempt === 'string' ? attempt : JSON.stringify(attempt);
  const found = readReply(puzzle, reply, deadline);
  if (reference === undefined) return gradeBy(rulesOf(puzzle), puzzle, found, deadline);
  const graded = gradeBy(onlySolution(reference), puzzle, found, deadline);
  return { ...graded, solutionId: referenceId(reference) };
}

function referenceOf(puzzle: Puzzle, solution: GradeRequest['solution']): Reference | undefined {
  if (solution === undefined) return puzzle.ownReference;
  if (typeof solution === 'string' && isBareVerdict(solution)) return null;
  return puzzle.readReference(solution);
}

/** What settles which boards are solutions. */
interface Judge extends Pick<Puzzle, 'search'> {
  objectsTo(attempt: Attempt<AnyConflict>): boolean;
}

function rulesOf(puzzle: Puzzle): Judge {
  return {
    search: (options) => puzzle.search(options),
    objectsTo: (attempt) => attempt.conflicts().length > 0,
  };
}

function onlySolution(reference: Reference): Judge {
  return {
    search({ visit }) {
      if (reference) visit?.(reference);
      return { count: reference ? 1 : 0, end: 'exhausted' };
    },
    objectsTo: (attempt) => !reference || attempt.mistakes(reference).length > 0,
  };
}

function gradeBy<Board>(
  judge: Judge,
  puzzle: Puzzle<Board>,
  found: Reply<Board> | Absence,
  deadline: Deadline,
): Grade<Board> {
  if (typeof found === 'string') {
    const reason = found === 'no_solution' ? faultOfVerdict(judge, deadline) : found;
    return { correct: !reason, score: reason ? 0 : 1, reason, board: null };
  }
  const { attempt, board, flaw } = found;
  const reason = flaw ?? faultOf(judge, attempt);
  if (!reason) return { correct: true, score: 1, reason: null, board };
  const score = partialScore(judge.search, puzzle.blankCount(), found, deadline);
  return { correct: false, score, reason, board };
}

/** Only a finished search bears it out, so less time can never make it right. */
function faultOfVerdict(judge: Judge, deadline: Deadline): Reason | null {
  const { count, end } = judge.search({ limit: 1, deadline });
  if (count > 0) return 'no_board';
  return end === 'exhausted' ? null : 'out_of_time';
}

function faultOf(judge: Judge, attempt: Attempt<AnyConflict>): Reason | undefined {
  if (attempt.changedGivens().length > 0) return 'changed_givens';
  if (judge.objectsTo(attempt)) return 'conflicts';
  return attempt.isComplete() ? undefined : 'incomplete';
}
