import lzString from 'lz-string';
import { describe, expect, it } from 'vitest';
import { proseOf } from '../../../../lib/puzzles/sudoku/notations/f-puzzles/write/prose.js';
import { linkOf } from '../../../../lib/puzzles/sudoku/notations/f-puzzles/write/puzzle.js';
import { openSudoku } from '../../../../lib/puzzles/sudoku/operations/open.js';
import { idOf } from './puzzles.js';

const cellsOf = (text) => text.split(' ').map(([row, column]) => `r${row}c${column}`);
const rule = (type, cells, fields = {}) => ({ type, cells: cellsOf(cells), ...fields });
const arrow = (circle, cells) => rule('arrow', cells, { circle: cellsOf(circle) });
const signs = (...pairs) => pairs.map((cells) => rule('greater', cells));

/** The JSON of the link, once it has been read back as the same puzzle with no prose but ours. */
function exported(rules) {
  const link = linkOf(openSudoku({ size: 6, rules }).board);
  const json = JSON.parse(lzString.decompressFromBase64(link.split('fpuzzles')[1]));
  expect(idOf({ board: link })).toBe(idOf({ size: 6, rules }));
  const { board, warnings } = openSudoku({ board: link });
  expect(warnings ?? []).toEqual([]);
  const known = proseOf(board.ruleset).split('\n');
  expect(known).toEqual(expect.arrayContaining(json.ruleset.split('\n')));
  return json;
}

const notesOn = (rules) => exported(rules).ruleset.split('column 2.\n')[1]?.split('\n') ?? [];

describe('greater', () => {
  it('is drawn as signs where thermometers would hide the direction', () => {
    const json = exported(signs('22 23', '24 23', '24 34', '44 34', '23 13'));
    expect(json.text.map(({ cells, value, angle }) => [String(cells), value, angle])).toEqual([
      ['R2C2,R2C3', '>', undefined],
      ['R2C4,R2C3', '<', undefined],
      ['R2C4,R3C4', '>', 90],
      ['R4C4,R3C4', '<', 90],
      ['R2C3,R1C3', '<', 90],
    ]);
    expect(json).not.toHaveProperty('thermometer');
    expect(json.ruleset).toBe(
      'Normal Sudoku rules apply.\nA red sign between two cells points at the smaller digit.',
    );
  });

  it('tells apart two chains whose bulbs are in the same cells', () => {
    const [one, other] = ['23 24', '24 23'].map((middle) =>
      exported(signs('22 23', middle, '25 24')),
    );
    expect(one.text.map(({ value }) => value)).toEqual(['>', '>', '<']);
    expect(other.text.map(({ value }) => value)).toEqual(['>', '<', '<']);
  });

  it.each([
    ['a thermometer', [...signs('22 23'), rule('thermo', '21 22')]],
    ['an odd cell', [...signs('22 23'), rule('odd', '23')]],
    ['a dot on an arrowhead', [...signs('11 12', '11 21'), rule('whiteDot', '11 12')]],
  ])('is drawn as signs beside %s', (_, rules) => {
    expect(exported(rules).text).toHaveLength(rules.length - 1);
  });

  it('stays a thermometer where that is clear', () => {
    const json = exported(signs('22 23', '44 54'));
    expect(json.thermometer.map(({ lines }) => String(lines))).toEqual(['R2C3,R2C2', 'R5C4,R4C4']);
    expect(json).not.toHaveProperty('text');
  });

  it('says that maximum cells side by side are not compared', () => {
    expect(exported(signs('11 21', '12 22', '12 13')).ruleset).toContain('not compared');
  });

  it('is still read from a chain of marked thermometers', () => {
    const thermometer = ['R2C3 R2C2', 'R2C4 R2C3'].map((line) => ({
      lines: [line.split(' ')],
      fromConstraint: 'Greater Than',
    }));
    const grid = Array(6).fill(Array(6).fill({}));
    expect(idOf({ board: { size: 6, grid, thermometer } })).toBe(
      idOf({ size: 6, rules: signs('22 23', '23 24') }),
    );
  });
});

it.each([
  ['22 23', []],
  ['22 32', []],
  ['23 22', [180]],
  ['32 22', [-90]],
  ['22 33', [45]],
])('the pill %s has pointers at %j', (circle, angles) => {
  const { text = [], ruleset } = exported([arrow(circle, '12 13 14')]);
  expect(text.map(({ angle }) => angle)).toEqual(angles);
  expect(ruleset).toContain('read rightwards or down');
});

it.each([
  [[arrow('12 11', '13 14 24')], ['One arrow means r1c3 + r1c4 + r2c4 = 10 × r1c2 + r1c1.']],
  [[arrow('11', '13')], ['One arrow means r1c3 = r1c1.']],
  [[arrow('11', '12 23 13 12')], ['One arrow means r1c2 + r1c2 + r1c3 + r2c3 = r1c1.']],
  [signs('11 33'), ['r1c1 is larger than r3c3.']],
  [[rule('thermo', '11 13')], ['One thermometer is r1c1 < r1c3.']],
  [
    [rule('thermo', '11 12'), rule('thermo', '12 13')],
    ['One thermometer is r1c1 < r1c2.', 'One thermometer is r1c2 < r1c3.'],
  ],
  [
    [rule('thermo', '11 12'), rule('odd', '11 44')],
    ['One thermometer is r1c1 < r1c2.', 'r1c1 is odd.'],
  ],
  [
    [rule('renban', '11 12'), rule('renban', '12 13')],
    ['One pink line is r1c1 r1c2.', 'One pink line is r1c2 r1c3.'],
  ],
  [
    [rule('whisper', '11 12'), rule('palindrome', '12 11 23')],
    [
      'One green line is r1c1 r1c2, whose neighbours differ by at least 3.',
      'One grey line is r1c2 r1c1 r2c3.',
    ],
  ],
  [[rule('between', '11 13 14')], ['One line between the circles in r1c1 and r1c4 is r1c3.']],
  [
    [rule('regionSum', '13 14'), { type: 'diagonal', direction: 'main' }],
    ['One blue line is r1c3 r1c4.'],
  ],
  [[rule('cage', '11 22', { sum: 5 })], ['One cage of 5 is r1c1 r2c2.']],
  [
    [rule('cage', '11 12', { sum: 5 }), rule('cage', '12 13')],
    ['One cage of 5 is r1c1 r1c2.', 'One cage is r1c2 r1c3.'],
  ],
  [
    [rule('whiteDot', '11 12'), rule('blackDot', '12 11')],
    ['There is a white dot between r1c1 and r1c2.', 'There is a black dot between r1c1 and r1c2.'],
  ],
  [
    [1, 2].map((digit) => rule('quadruple', '11 12 21 22', { digits: [digit] })),
    [1, 2].map((digit) => `Among r1c1 r1c2 r2c1 r2c2 are the digits ${digit}.`),
  ],
  [
    [{ type: 'sandwich', line: 'r3', sum: 5 }, rule('littleKiller', '21 12', { sum: 4 })],
    ['The number beside row 3 is 5.', 'The diagonal r1c2 r2c1 totals 4.'],
  ],
  [
    [{ type: 'regions', map: 'aaaaab bbbbba cccccc dddddd eeeeee ffffff' }],
    [
      'One region is r1c1 r1c2 r1c3 r1c4 r1c5 r2c6.',
      'One region is r1c6 r2c1 r2c2 r2c3 r2c4 r2c5.',
    ],
  ],
])('the prose spells out what the picture hides: %#', (rules, notes) => {
  expect(notesOn(rules)).toEqual(notes);
});

it.each([
  ['branched thermometers', [rule('thermo', '11 12 13'), rule('thermo', '11 12 22')]],
  ['arrows from one circle', [arrow('22', '23 24'), arrow('22', '32')]],
  ['between lines from one circle', [rule('between', '11 12 13'), rule('between', '13 23 33')]],
  ['rings', [rule('regionSum', '13 14 24 23 13'), rule('renban', '41 42 52 41')]],
  ['lines of two colours that cross', [rule('renban', '21 22 23'), rule('whisper', '12 22 32')]],
  ['a rule given twice', [rule('thermo', '11 12'), rule('thermo', '11 12')]],
])('it adds nothing for %s', (_, rules) => {
  expect(notesOn(rules)).toEqual([]);
});
