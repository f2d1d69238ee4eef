import { grade, gradeAnswer, gradeOptions } from '../../../operations/common/grade.js';
import type { Absence, Reply } from '../../../operations/common/puzzle.js';
import { withReferenceTrusted } from '../../../operations/common/reference.js';
import { defineOperation } from '../../../operations/operation.js';
import type { Deadline } from '../../../search/deadline.js';
import { BLANK } from '../board.js';
import type { SudokuConflict } from '../conflicts.js';
import { squareOf } from '../grid.js';
import { sudokuInReply } from '../replies/index.js';
import { shareOfRulesMet } from '../replies/rules-met.js';
import { kindNamed } from '../rules/index.js';
import { openSudoku } from './open.js';
import { SudokuPuzzle } from './puzzle.js';
import { type SudokuRequest, sudokuRequest, sudokuSchemas, type WrittenSudoku } from './schemas.js';

/** A reference solution also makes up for rules of a type that is not known. */
function withKnownRules(request: SudokuRequest & { solution?: unknown }): typeof request {
  if (request.solution === undefined) return request;
  return { ...request, rules: request.rules?.filter((rule) => kindNamed(Object(rule).type)) };
}

export const gradeSudoku = defineOperation(
  { kind: 'sudoku', name: 'grade' },
  {
    summary: "Find the final board in a model's reply, and score it",
    example: {
      board: '1..............2',
      attempt: 'I make it <answer>1234 4321 2413 3142</answer>',
    },
    request: sudokuRequest.extend(gradeOptions),
    answer: gradeAnswer(sudokuSchemas),
    judges: 'reply',
    open: (request) => openSudoku(withReferenceTrusted(withKnownRules(request))),
    run: ({ puzzle, request }, deadline) => grade(puzzle, readReply, request, deadline),
  },
);

function readReply(
  puzzle: SudokuPuzzle,
  reply: string,
  deadline: Deadline,
): Reply<WrittenSudoku, SudokuConflict> | Absence {
  const draft = sudokuInReply(reply, puzzle.board, puzzle.board.spelling.symbols, deadline);
  if (typeof draft === 'string') return draft;
  const { cells, flaw } = draft;
  const { ruleset, cells: givens } = puzzle.board;
  const givenCells = [...givens.keys()].filter((cell) => givens[cell] !== BLANK);
  const restored = givens.map((given, cell) => given || cells[cell]!);
  return {
    attempt: puzzle.attemptOf(cells),
    board: puzzle.write(cells),
    flaw,
    givens: givenCells.map((cell) => squareOf(ruleset, cell)),
    overwritten: givenCells
      .filter((cell) => cells[cell] !== BLANK && cells[cell] !== givens[cell])
      .map((cell) => squareOf(ruleset, cell)),
    puzzleWith: (entries) => {
      const added = new Set(entries.map(({ row, column }) => row * ruleset.size + column));
      const filled = givens.map((given, cell) => (added.has(cell) ? cells[cell]! : given));
      return new SudokuPuzzle({ ...puzzle.board, cells: filled });
    },
    shareOfRulesMet: () => shareOfRulesMet({ ruleset, cells: restored }),
  };
}
