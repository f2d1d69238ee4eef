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
import { splitSudokuCount } from '../enumeration/split-count.js';
import { openSudoku } from './open.js';
import { EXAMPLE_BOARD, sudokuRequest, sudokuSchemas } from './schemas.js';

export const validateSudoku = defineOperation(
  { kind: 'sudoku', name: 'validate' },
  {
    summary: 'Find the values that clash',
    example: { board: EXAMPLE_BOARD },
    request: sudokuRequest,
    answer: validateAnswer(sudokuSchemas),
    open: openSudoku,
    run: ({ puzzle }) => validate(puzzle),
  },
);

export const solveSudoku = defineOperation(
  { kind: 'sudoku', name: 'solve' },
  {
    summary: 'Solve a Sudoku and settle whether the solution is unique',
    example: { board: EXAMPLE_BOARD },
    request: sudokuRequest,
    answer: solveAnswer(sudokuSchemas),
    open: openSudoku,
    run: ({ puzzle }, deadline) => solve(puzzle, deadline),
    storage: solveStorage(sudokuSchemas),
  },
);

export const countSudoku = defineOperation(
  { kind: 'sudoku', name: 'count' },
  {
    summary: 'Count the solutions',
    example: { board: '1..............2' },
    request: sudokuRequest.extend(countOptions),
    answer: countAnswer,
    open: openSudoku,
    run: ({ puzzle, request }, deadline) => count(puzzle, request, deadline),
    storage: countStorage,
    split: (puzzle) => splitSudokuCount(puzzle.board),
  },
);

export const listSudoku = defineOperation(
  { kind: 'sudoku', name: 'solutions' },
  {
    summary: 'List the solutions, page by page',
    example: { board: '1..............2', limit: 3 },
    request: sudokuRequest.extend(pageOptions),
    answer: solutionsAnswer(sudokuSchemas),
    output: { isList: true },
    open: openSudoku,
    run: ({ puzzle, request }, deadline) => solutions(puzzle, request, deadline),
  },
);
