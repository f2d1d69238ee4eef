import { describe, expect, it } from 'vitest';
import { queens, sudoku } from '../../../lib/index.js';
import { questionOf } from '../../../lib/operations/question.js';
import { gradeQueens } from '../../../lib/puzzles/queens/operations/grade.js';
import { gradeSudoku } from '../../../lib/puzzles/sudoku/operations/grade.js';
import { LONG } from '../../long.js';
import { randomLine } from '../../records/boards.js';
import { GUESSABLE_PUZZLES, GUESSES, meanOf, PUZZLES } from './guessing.js';

/** Grades under a deadline that passes once it has been asked so many times. */
function gradeWithin(polls, request, operation = gradeSudoku) {
  let asked = 0;
  return operation.run(questionOf(operation, request), { hasPassed: () => ++asked > polls });
}

const withSlip = (solution, board) => {
  const at = board.indexOf('.');
  return [...solution].with(at, solution[at + 1]).join('');
};

describe("grade's score", () => {
  it.runIf(LONG).each(Object.entries(PUZZLES))(
    'is low for blind guesses at %s',
    async (name, trial) => {
      for (const guess of GUESSES) {
        const { score, correct } = await meanOf(trial, guess, name.startsWith('9') ? 12 : 40);
        // In so few trials, the share that luck makes correct varies too much to be bounded.
        expect(score - correct).toBeLessThan(0.3);
      }
    },
  );

  it.each([
    { board: '1...............' },
    { board: '1..............1' },
    { board: '1.....2.........' },
    { board: '12..3...........' },
    { board: '1.....2..3.....4' },
    { size: 4, rules: [{ type: 'odd', cells: ['r1c1', 'r4c4'] }] },
  ])('averages under 0.3 over every valid grid at %j', async (puzzle) => {
    const { solutions } = await sudoku.solutions({ board: '.'.repeat(16), limit: 1_000 });
    let sum = 0;
    for (const attempt of solutions) sum += (await sudoku.grade({ ...puzzle, attempt })).score;
    expect(solutions).toHaveLength(288);
    expect(sum / solutions.length).toBeLessThan(0.3);
  });

  it.runIf(LONG).each(Object.entries(GUESSABLE_PUZZLES))(
    'is low for random values at %s',
    async (_, trial) => {
      const { score, correct } = await meanOf(trial, 'random values', 10);
      expect(score - correct).toBeLessThan(0.3);
    },
  );

  it.each([0, 10, 25])(
    'stays high for one slip when %i% of the cells are given',
    async (percent) => {
      const [board, solution] = [randomLine(9, 1, percent), randomLine(9, 1, 100)];
      const { score } = await sudoku.grade({ board, attempt: withSlip(solution, board) });
      expect(score).toBeGreaterThan(0.7);
      expect(score).toBeLessThan(1);
    },
  );

  it('stays high for one slip among many queens', async () => {
    const { solution } = await queens.solve({ n: 100 });
    const { score } = await queens.grade({ n: 100, attempt: solution.with(0, solution[50]) });
    expect(score).toBeGreaterThan(0.9);
  });

  it('gives nothing for keeping a rule by leaving its cells blank', async () => {
    const rules = [{ type: 'cage', cells: ['r1c1', 'r1c2'], sum: 10 }];
    const attempt = `..${randomLine(9, 1, 100).slice(2)}`;
    expect(await sudoku.grade({ rules, attempt })).toMatchObject({
      reason: 'incomplete',
      score: 0,
    });
  });

  it.each([
    [9, 20],
    [9, 35],
    [16, 30],
    [16, 50],
  ])('never rises as time shrinks, at size %i with %i% given', (size, percent) => {
    const board = randomLine(size, 2, percent);
    const [near, blind] = [withSlip(randomLine(size, 2, 100), board), randomLine(size, 3, 100)];
    for (const attempt of [near, blind]) {
      const scoreWithin = (polls) => gradeWithin(polls, { board, attempt }).score;
      const full = scoreWithin(Infinity);
      for (const polls of [0, 1, 3, 10, 30]) expect(scoreWithin(polls)).toBeLessThanOrEqual(full);
    }
  });
});

describe('grade, when the time is up', () => {
  const PADDING = 'Let me see.\n'.repeat(3_000);

  describe.each([
    [gradeSudoku, { board: '1.....2..3.....4' }, '1243342143122134'],
    [gradeQueens, { n: 4 }, '[1, 3, 0, 2]'],
  ])('with puzzle %#', (operation, puzzle, right) => {
    it('still reads a short answer, after however much thinking', () => {
      const attempt = `<think>${PADDING}</think>${right}`;
      expect(gradeWithin(0, { ...puzzle, attempt }, operation).correct).toBe(true);
    });

    it.each([PADDING, '<answer>'.repeat(5_000)])('stops within a long reply, %#', (padding) => {
      const request = { ...puzzle, attempt: padding + right };
      expect(gradeWithin(Infinity, request, operation).correct).toBe(true);
      expect(gradeWithin(100, request, operation)).toEqual({
        correct: false,
        score: 0,
        reason: 'out_of_time',
        board: null,
      });
    });
  });
});
