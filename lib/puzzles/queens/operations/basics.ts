import * as z from 'zod';
import { check, checkAnswer } from '../../../operations/common/check.js';
import {
  count,
  countAnswer,
  countOptions,
  countStorage,
} from '../../../operations/common/count.js';
import { pageOptions, solutions, solutionsAnswer } from '../../../operations/common/solutions.js';
import { solve, solveAnswer, solveStorage } from '../../../operations/common/solve.js';
import { validate, validateAnswer } from '../../../operations/common/validate.js';
import { defineOperation } from '../../../operations/operation.js';
import { openQueens } from './puzzle.js';
import { queensBoardField, queensRequest, queensSchemas } from './schemas.js';

export const validateQueens = defineOperation(
  { kind: 'queens', name: 'validate' },
  {
    summary: 'Find the queens that attack each other',
    example: { board: ['Q...', '..Q.', '....', '...Q'] },
    request: queensRequest,
    answer: validateAnswer(queensSchemas),
    open: openQueens,
    run: ({ puzzle }) => validate(puzzle),
  },
);

export const solveQueens = defineOperation(
  { kind: 'queens', name: 'solve' },
  {
    summary: 'Place n queens, or complete a board or prove that it cannot be done',
    example: { n: 8 },
    request: queensRequest,
    answer: solveAnswer(queensSchemas),
    open: openQueens,
    run: ({ puzzle }, deadline) => solve(puzzle, deadline),
    storage: solveStorage(queensSchemas),
  },
);

export const countQueens = defineOperation(
  { kind: 'queens', name: 'count' },
  {
    summary: 'Count the placements',
    example: { n: 8 },
    request: queensRequest.extend({
      ...countOptions,
      upToSymmetry: z
        .boolean()
        .optional()
        .describe('On an empty board, count rotations and reflections of a placement as one.'),
    }),
    answer: countAnswer,
    open: openQueens,
    run: ({ puzzle, request }, deadline) => count(puzzle, request, deadline),
    storage: {
      ...countStorage,
      slotOf: ({ request }) => (request.upToSymmetry ? 'countUpToSymmetry' : undefined),
    },
    split: (puzzle) => puzzle.split(),
  },
);

export const listQueens = defineOperation(
  { kind: 'queens', name: 'solutions' },
  {
    summary: 'List the placements, page by page',
    example: { n: 4, as: 'rows' },
    request: queensRequest.extend(pageOptions),
    answer: solutionsAnswer(queensSchemas),
    output: { isList: true },
    open: openQueens,
    run: ({ puzzle, request }, deadline) => solutions(puzzle, request, deadline),
  },
);

export const checkQueens = defineOperation(
  { kind: 'queens', name: 'check' },
  {
    summary: 'Judge an attempt by the rules and the given queens',
    example: { n: 4, attempt: [1, 3, 0, 2] },
    request: queensRequest.extend({ attempt: queensBoardField }),
    answer: checkAnswer(queensSchemas),
    judges: 'board',
    open: openQueens,
    run: ({ puzzle, request }, deadline) => check(puzzle, request, deadline),
  },
);
