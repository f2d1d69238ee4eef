import fc from 'fast-check';
import lzString from 'lz-string';
import { expect, it } from 'vitest';
import { answerLocally } from '../../../../lib/operations/run.js';
import { linkOf } from '../../../../lib/puzzles/sudoku/notations/f-puzzles/write/puzzle.js';
import { openBoard } from '../../../../lib/puzzles/sudoku/notations/index.js';
import { openSudoku } from '../../../../lib/puzzles/sudoku/operations/open.js';
import { RULE_TYPES } from '../../../../lib/puzzles/sudoku/rules/index.js';
import { seededRandom } from '../../../../lib/search/random.js';
import { runs } from '../../../long.js';
import { refusalOf } from '../../../records/reading.js';
import { findOperation } from '../../../table.js';
import { ruleMakers } from '../variants/random-rules.js';
import { fPuzzle, idOf, REGIONS_OF_FIVE } from './puzzles.js';

const linkFor = (request) => linkOf(openSudoku(request).board);
const jsonOf = (link) => JSON.parse(lzString.decompressFromBase64(link.split('fpuzzles')[1]));

const TYPES = RULE_TYPES.filter((type) => !['regions', 'windoku', 'disjointGroups'].includes(type));

function rulesOn(size) {
  return fc
    .tuple(fc.constantFrom(...TYPES), fc.nat(), fc.constantFrom(undefined, undefined, 'Mine'))
    .map(([type, seed, label]) => ({
      type,
      label,
      ...ruleMakers(size, seededRandom(`${seed}`))[type](),
    }));
}

const layouts = [
  { size: 4, rules: [] },
  { size: 4, rules: [{ type: 'windoku' }, { type: 'disjointGroups' }] },
  { size: 5, rules: REGIONS_OF_FIVE },
  { size: 6, rules: [], box: [3, 2] },
  { size: 9, rules: [{ type: 'windoku' }] },
];

it('reads back as the same puzzle', () => {
  const requests = fc.constantFrom(...layouts).chain(({ size, rules, box }) =>
    fc.record({
      board: fc.nat(size ** 2 - 1).map((at) => `${'.'.repeat(at)}2`.padEnd(size ** 2, '.')),
      box: fc.constant(box),
      rules: fc.array(rulesOn(size), { maxLength: 4 }).map((more) => [...rules, ...more]),
    }),
  );
  const solutionsOf = (request) =>
    answerLocally(findOperation('sudoku', 'solutions'), {
      ...request,
      limit: 100,
    }).answer.solutions.sort();
  fc.assert(
    fc.property(requests, (request) => {
      const board = linkFor(request);
      expect(idOf({ board })).toBe(idOf(request));
      expect(openBoard(board).unread).toBeUndefined();
      if (request.board.length === 16) expect(solutionsOf({ board })).toEqual(solutionsOf(request));
    }),
    { numRuns: runs(600) },
  );
});

it.each([
  { maximum: [{ cell: 'R2C2' }, { cell: 'R2C3' }], minimum: [{ cell: 'R5C5' }] },
  { minimum: [{ cell: 'R1C1' }] },
])('keeps the cells of %j', (keys) => {
  const {
    size: _size,
    grid: _grid,
    ruleset: _prose,
    ...written
  } = jsonOf(linkFor({ board: fPuzzle(6, keys) }));
  expect(written).toEqual(keys);
});

it('draws lines in the order written, and tells the player the rules', () => {
  const rules = [{ type: 'renban', cells: ['r2c2', 'r1c1', 'r1c2'] }, { type: 'antiKnight' }];
  expect(jsonOf(linkFor({ rules }))).toMatchObject({
    line: [{ lines: [['R2C2', 'R1C1', 'R1C2']], fromConstraint: 'Renban' }],
    ruleset: expect.stringContaining("knight's move"),
  });
});

it('keeps a rule that f-puzzles cannot say under a key of its own, and states it for the player', () => {
  const rule = {
    type: 'sum',
    cells: ['r1c1', 'r2c5'],
    coefficients: [2, -1],
    sum: 5,
    label: 'Twice',
  };
  expect(jsonOf(linkFor({ rules: [rule] }))).toMatchObject({
    gridproof: [rule],
    ruleset: expect.stringContaining('“Twice”: 2 × r1c1 - r2c5 = 5.'),
  });
});

it('refuses a board that is too large', () => {
  expect(refusalOf(() => linkFor({ board: '.'.repeat(625) }))).toContain('up to 16×16');
});
