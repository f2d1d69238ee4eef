import { describe, expect, it } from 'vitest';
import { queens, stars, sudoku } from '../../../lib/index.js';
import { gradeSudoku } from '../../../lib/puzzles/sudoku/operations/grade.js';
import { CLASHING, UNSOLVABLE } from '../../cli/run.js';
import { PUZZLE, rowsOf, SOLUTION } from '../../examples.js';

const drawn = (line) => rowsOf(line).join('\n');
const graded = (board, attempt) =>
  sudoku.grade({ board, attempt: attempt.replace('@', drawn(board)) });
const FULL = drawn(SOLUTION);

/** `@` stands for the puzzle. */
const VERDICTS = [
  'No solution.',
  '<answer>no solution</answer>',
  '<answer>\nUNSOLVABLE\n</answer>',
  '<answer>None</answer>',
  '{"reasoning": "r1c3 has no candidate", "answer": "no solution"}',
  'The final answer is $\\boxed{\\text{No solution}}$',
  'Row 1 has two 5s.\n\nFinal answer: impossible',
  '@\nThis puzzle has **no valid solution**, because r1c3 can be neither 1 nor 2.',
  'There is no solution. The puzzle was:\n@',
  'In every case a cell runs out of digits. Therefore, the Sudoku is unsolvable.',
  'This grid, as given, cannot be solved: each row needs unique digits.',
  'It doesn’t have a solution.',
  `<think>Perhaps\n${FULL}</think>No solution exists.`,
  `I tried\n${FULL}\nbut that changes a given. There is no solution.`,
  'Keine Lösung.',
  '<answer>无解</answer>',
];

const NO_VERDICTS = [
  'I give up.',
  'I could not find a solution.',
  'No solution found.',
  'I have no solution.',
  'There is no solution that I can see.',
  'Maybe there is no solution.',
  'Is it true that the puzzle has no solution?',
  'The puzzle is not unsolvable.',
  "I don't think there is no solution.",
  'If r1c3 is 4, there is no solution.',
  'With r1c3 = 4 there is no solution.',
  'There is no solution in this branch.',
  'There is no solution. Wait, I misread row 2.',
  'There is no way to place a 5 in row 3.',
  '<think>There is no solution.</think>',
  '<think>There is no solution.',
  'The candidates of r1c3:\nNone',
  '<answer>no solution</answer> No: <answer>I do not know</answer>',
];

const BOARDS = [
  `${FULL}\nThere is no other solution.`,
  `${FULL}\nThere is no solution other than this.`,
  `${FULL}\nA 1 in r1c3 fails, so there is no solution that way, and the solution is unique.`,
  `${FULL}\nConflicts: none`,
  `There is no solution. Sorry, here it is:\n${FULL}`,
  `<answer>${SOLUTION} or no solution</answer>`,
  `<answer>no solution</answer><answer>${SOLUTION}</answer>`,
  `<answer>${SOLUTION}</answer> There is no solution.`,
  `${FULL}\nOtherwise the puzzle has no solution.`,
];

describe('a reply that says there is no solution', () => {
  it.each(VERDICTS)('is right only where there is none: %j', async (reply) => {
    for (const board of [UNSOLVABLE, CLASHING])
      expect(await graded(board, reply)).toMatchObject({ correct: true, score: 1, board: null });
    expect(await graded(PUZZLE, reply)).toMatchObject({ score: 0, reason: 'no_board' });
  });

  it.each(NO_VERDICTS)('is not %j', async (reply) => {
    expect(await graded(UNSOLVABLE, reply)).toMatchObject({ correct: false, score: 0 });
  });

  it.each(BOARDS)('is not one that ends up with a board: %j', async (reply) => {
    expect((await graded(PUZZLE, reply)).correct).toBe(true);
    expect(await graded(UNSOLVABLE, reply)).toMatchObject({ correct: false, score: 0 });
  });

  it('earns nothing on a puzzle with a solution, whatever else it holds', async () => {
    const boards = [FULL, SOLUTION, `<answer>${SOLUTION}</answer>`, drawn(`.${SOLUTION.slice(1)}`)];
    for (const verdict of VERDICTS.slice(0, 7)) {
      for (const board of boards) {
        for (const parts of [
          [verdict, board],
          [board, verdict],
        ]) {
          for (const reply of [parts.join('\n'), parts.join(' ')]) {
            const [without, withOne] = [
              await graded(UNSOLVABLE, reply),
              await graded(PUZZLE, reply),
            ];
            expect(Math.min(without.score, withOne.score), reply).toBe(0);
          }
        }
      }
    }
  });

  it('is not right until the search has proved it', () => {
    const rules = [
      { type: 'antiKnight' },
      { type: 'antiKing' },
      { type: 'nonConsecutive' },
      { type: 'windoku' },
    ];
    const request = { rules, attempt: 'No solution.' };
    const within = (isOver) =>
      gradeSudoku.run({ request, puzzle: gradeSudoku.open(request) }, { hasPassed: () => isOver });
    expect(within(true)).toMatchObject({ reason: 'out_of_time', score: 0 });
    expect(within(false)).toMatchObject({ correct: true });
  });

  it('is judged on every kind', async () => {
    const attempt =
      'It is impossible to place 3 queens. From (1, 1) and (2, 3), row 3 has no square.';
    expect((await queens.grade({ n: 3, attempt })).correct).toBe(true);
    expect((await queens.grade({ n: 4, attempt })).correct).toBe(false);
    expect((await queens.grade({ board: [0, null, null, null], attempt })).correct).toBe(true);
    const regions = ['AAAA', 'BBBB', 'CCCC', 'DDDD'];
    const board = ['*...', '....', '....', '....'];
    expect((await stars.grade({ regions, board, attempt: 'No solution' })).correct).toBe(true);
    expect((await stars.grade({ regions, attempt: 'No solution' })).correct).toBe(false);
  });
});
