import { grade, gradeAnswer, gradeOptions } from '../../../operations/common/grade.js';
import type { Absence, Reply } from '../../../operations/common/puzzle.js';
import { withReferenceTrusted } from '../../../operations/common/reference.js';
import { defineOperation } from '../../../operations/operation.js';
import type { Deadline } from '../../../search/deadline.js';
import { inOrder, rivalledIn } from '../../replies/pieces/draft.js';
import { piecesInReply } from '../../replies/pieces/index.js';
import type { QueensConflict } from '../rules.js';
import { openQueens, QueensPuzzle, writtenBoard } from './puzzle.js';
import { queensRequest, queensSchemas, type WrittenQueens } from './schemas.js';

export const gradeQueens = defineOperation(
  { kind: 'queens', name: 'grade' },
  {
    summary: "Find the final board in a model's reply, and score it",
    example: { n: 4, attempt: 'The columns are [1, 3, 0, 2].' },
    request: queensRequest.extend(gradeOptions),
    answer: gradeAnswer(queensSchemas),
    judges: 'reply',
    open: (request) => openQueens(withReferenceTrusted(request)),
    run: ({ puzzle, request }, deadline) => grade(puzzle, readReply, request, deadline),
  },
);

function readReply(
  puzzle: QueensPuzzle,
  reply: string,
  deadline: Deadline,
): Reply<WrittenQueens, QueensConflict> | Absence {
  const { n, queens: givens } = puzzle.board;
  const draft = piecesInReply(reply, { n, perRow: 1, givens }, deadline);
  if (typeof draft === 'string') return draft;
  const found = { ...puzzle.board, queens: draft.cells };
  return {
    attempt: puzzle.attemptOf(found),
    board: writtenBoard(found),
    flaw: draft.flaw,
    givens,
    overwritten: rivalledIn(givens, found.queens),
    puzzleWith: (entries) =>
      new QueensPuzzle({ ...puzzle.board, queens: inOrder([...givens, ...entries]) }, false),
    shareOfRulesMet: () => 1,
  };
}
