import { grade, gradeAnswer, gradeOptions } from '../../../operations/common/grade.js';
import type { Absence, Reply } from '../../../operations/common/puzzle.js';
import { withReferenceTrusted } from '../../../operations/common/reference.js';
import { defineOperation } from '../../../operations/operation.js';
import type { Deadline } from '../../../search/deadline.js';
import { byUnit, unitOf } from '../board.js';
import { starsInReply } from '../reply.js';
import type { StarsConflict } from '../rules.js';
import { openStars, StarsPuzzle } from './puzzle.js';
import { EXAMPLE_MAP, starsRequest, starsSchemas } from './schemas.js';

export const gradeStars = defineOperation(
  { kind: 'stars', name: 'grade' },
  {
    summary: "Find the final board in a model's reply, and score it",
    example: { regions: EXAMPLE_MAP, attempt: 'The stars are at r1c3, r2c1, r3c4, r4c2 and r5c5.' },
    request: starsRequest.extend(gradeOptions),
    answer: gradeAnswer(starsSchemas),
    judges: 'reply',
    open: (request) => openStars(withReferenceTrusted(request)),
    run: ({ puzzle, request }, deadline) => grade(puzzle, readReply, request, deadline),
  },
);

function readReply(
  puzzle: StarsPuzzle,
  reply: string,
  deadline: Deadline,
): Reply<string[], StarsConflict> | Absence {
  const { board } = puzzle;
  const draft = starsInReply(reply, board, deadline);
  if (typeof draft === 'string') return draft;
  const stars = puzzle.cellsOf(draft.cells);
  const inRows = byUnit(board, stars);
  const isReplaced = (cell: number): boolean =>
    !stars.includes(cell) && inRows[unitOf(board, 0, cell)]!.length >= board.stars;
  return {
    attempt: puzzle.attemptOf({ size: board.size, stars, crosses: [] }),
    board: puzzle.write(stars),
    flaw: draft.flaw,
    givens: puzzle.squaresOf(board.givens),
    overwritten: puzzle.squaresOf(board.givens.filter(isReplaced)),
    puzzleWith: (entries) =>
      new StarsPuzzle({
        ...board,
        givens: puzzle.cellsOf([...puzzle.squaresOf(board.givens), ...entries]),
      }),
    shareOfRulesMet: () => 1,
  };
}
