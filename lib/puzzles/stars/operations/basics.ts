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
import { splitCount } from '../search/enumeration.js';
import { openStars } from './puzzle.js';
import { EXAMPLE_MAP, starsBoardField, starsRequest, starsSchemas } from './schemas.js';

export const validateStars = defineOperation(
  { kind: 'stars', name: 'validate' },
  {
    summary: 'Find the stars that touch, or are too many for a row, a column or a region',
    example: { regions: EXAMPLE_MAP, board: ['*....', '.*...', '.....', '.....', '.....'] },
    request: starsRequest,
    answer: validateAnswer(starsSchemas),
    open: openStars,
    run: ({ puzzle }) => validate(puzzle),
  },
);

export const solveStars = defineOperation(
  { kind: 'stars', name: 'solve' },
  {
    summary: 'Place the stars, and prove whether that is the only way',
    example: { regions: EXAMPLE_MAP },
    request: starsRequest,
    answer: solveAnswer(starsSchemas),
    open: openStars,
    run: ({ puzzle }, deadline) => solve(puzzle, deadline),
    storage: solveStorage(starsSchemas),
  },
);

export const countStars = defineOperation(
  { kind: 'stars', name: 'count' },
  {
    summary: 'Count the solutions',
    example: { regions: EXAMPLE_MAP },
    request: starsRequest.extend(countOptions),
    answer: countAnswer,
    open: openStars,
    run: ({ puzzle, request }, deadline) => count(puzzle, request, deadline),
    storage: countStorage,
    split: ({ board }) => splitCount(board),
  },
);

export const listStars = defineOperation(
  { kind: 'stars', name: 'solutions' },
  {
    summary: 'List the solutions, page by page',
    example: { regions: ['AAAA', 'BBBB', 'CCCC', 'DDDD'] },
    request: starsRequest.extend(pageOptions),
    answer: solutionsAnswer(starsSchemas),
    output: { isList: true },
    open: openStars,
    run: ({ puzzle, request }, deadline) => solutions(puzzle, request, deadline),
  },
);

export const checkStars = defineOperation(
  { kind: 'stars', name: 'check' },
  {
    summary: "Judge a player's stars and crosses",
    example: { regions: EXAMPLE_MAP, attempt: ['xx*xx', '.xxx.', '.....', '.....', '.....'] },
    request: starsRequest.extend({ attempt: starsBoardField }),
    answer: checkAnswer(starsSchemas),
    judges: 'board',
    open: openStars,
    run: ({ puzzle, request }, deadline) => check(puzzle, request, deadline),
  },
);
