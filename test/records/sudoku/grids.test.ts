import { describe, expect, it } from 'vitest';
import { drawSudoku } from '../../../lib/puzzles/sudoku/drawing/terminal.js';
import { openBoard } from '../../../lib/puzzles/sudoku/notations/index.js';
import { randomLine } from '../boards.js';
import {
  boardsIn,
  CLASSIC,
  CLASSIC_SOLUTION,
  errorsIn,
  lines,
  numbersOf,
  OTHER,
  PUZZLE,
  recordsIn,
  rowsOf,
  zeros,
} from '../reading.js';

const ROWS = rowsOf(PUZZLE);
const spaced = (row) => [...row].join(' ');
const fields = (row) => [...row].map((cell) => (cell === '.' ? '' : cell)).join(',');
const banded = (rows, rule = '') => [
  ...rows.slice(0, 3),
  rule,
  ...rows.slice(3, 6),
  rule,
  ...rows.slice(6),
];
const barred = (row) => row.match(/.../g).join('|');

it('refuses a grid with an unknown blank, and does not take it for a heading', () => {
  const odd = rowsOf(CLASSIC.replaceAll('.', 'o'));
  expect(boardsIn(lines(ROWS, '', odd, '', ROWS))).toEqual([PUZZLE, 11, PUZZLE]);
});

it('does not take the first row of a damaged grid for a count, and so pass the grid over', () => {
  const rows = ['234561', '234561', '456123', '612345', '345612', '561234', '123456'];
  expect(boardsIn(lines(rows))).toEqual([1]);
});

it("does not take a grid of digits for a title, and so answer ISS's rules below it without it", () => {
  const rows = rowsOf(CLASSIC.replaceAll('.', '0'));
  const [, rules] = recordsIn(lines(rows, '.Thermo~R1C1~R1C2'));
  expect(rules.error.code).toBe('unread_rules');
});

it.each([
  '444555555',
  '666555555',
  '888555555',
  '055555555',
  '555505555',
  '555555550',
  '000120003',
])('reads spaces as blanks in a frame whose rows have so many givens: %s', (counts) => {
  const rows = rowsOf(CLASSIC_SOLUTION).map((row, at) => row.slice(0, counts[at]).padEnd(9, '.'));
  const framed = (row) => `| ${row.match(/.../g).map(spaced).join(' | ')} |`.replaceAll('.', ' ');
  const drawn = banded(rows.map(framed), '+-------+-------+-------+');
  expect(boardsIn(lines(drawn))).toEqual([rows.join('')]);
});

it('takes a sparse band for a table of 4×4 only if no other band follows', () => {
  const rule = `${'+---------'.repeat(4)}+`;
  const framed = (row) => `| ${row.match(/..../g).map(spaced).join(' | ')} |`.replaceAll('.', ' ');
  const rows = ['............3...', '1...............', '....2...........', '........4.......'];
  const band = [...rows.map(framed), rule];
  expect(boardsIn(lines(rule, band))).toEqual(['...31....2....4.']);
  const last = [...rows.slice(0, 3), 'G9..............'];
  expect(boardsIn(lines(rule, band, band, band, last.map(framed), rule))).toEqual([
    [...rows, ...rows, ...rows, ...last].join(''),
  ]);
});

describe('a drawn grid', () => {
  it.each([
    [
      'a question around it',
      [
        'Solve this Sudoku puzzle, please:',
        '```',
        ...ROWS.map(spaced),
        '```',
        'Use the digits 1-9 (once in each row, column and 3x3 box).',
      ],
    ],
    ['question marks', ROWS.map((row) => [...row.replaceAll('.', '?')].join())],
    ["a forum's tags on its own lines", [`[code]${lines(ROWS)}[/code]`]],
    ['headers of an .sdk file', ['#AAnn', '#B2024-01-05', ...ROWS]],
    ['a game in progress after it', ['[Puzzle]', ...ROWS, '[State]', ...rowsOf(CLASSIC)]],
    [
      'progress with x as its blank',
      ['[Puzzle]', ...ROWS, '[State]', ...rowsOf(CLASSIC.replaceAll('.', 'x'))],
    ],
    ['two digits to a cell', numbersOf(PUZZLE).map((row) => `0${row.join(' 0')}`)],
    ['decimals', numbersOf(PUZZLE).map((row) => `${row.join('.00,')}.00`)],
    [
      "NumPy's exponents",
      numbersOf(PUZZLE).map((row) => row.map((cell) => `${cell}.000000000000000000e+00`).join(' ')),
    ],
    ["R's blanks", numbersOf(PUZZLE).map((row) => row.map((cell) => cell || 'NA').join())],
    ['the marks of a quotation', ROWS.map((row) => `> ${spaced(row)}`)],
    ['colours', ROWS.map((row) => spaced(row).replace(/\d/g, '\x1b[1;34m$&\x1b[0m'))],
    ['the quotes of Java strings', [`String grid = "${ROWS.join('" +\n"')}";`]],
    ['a date and a number above it', ['2024-01-05', 'No. 1234', '100000', ...ROWS]],
    ['its size above it', ['9 9', ...rowsOf(zeros(PUZZLE)).map(spaced)]],
    [
      'a frame of stars',
      [
        '*-----------*',
        ...banded(
          ROWS.map((row) => `|${barred(row)}|`),
          '|---+---+---|',
        ),
        '*-----------*',
      ],
    ],
    [
      'dashes as blanks and as rules',
      banded(
        ROWS.map((row) => barred(row.replaceAll('.', '-'))),
        '-----------',
      ),
    ],
    [
      'rules of spaced dashes',
      banded(
        ROWS.map((row) => spaced(barred(row))),
        '- - - - - - - - - - - -',
      ),
    ],
    ['a blank line after each row', ROWS.flatMap((row) => [row, ''])],
    [
      'a rule after each row',
      ROWS.flatMap((row) => [`| ${[...row].join(' | ')} |`, `${'+---'.repeat(9)}+`]),
    ],
    [
      'labels on rows and columns',
      ['   1 2 3 4 5 6 7 8 9', ...ROWS.map((row, at) => `${'ABCDEFGHJ'[at]} |${spaced(row)}`)],
    ],
    ['named rows', ROWS.map((row, at) => `Row ${at + 1}: ${spaced(row)}`)],
    [
      'an empty Markdown header',
      [
        `|${' |'.repeat(9)}`,
        `|${'---|'.repeat(9)}`,
        ...ROWS.map((row) => `|${[...row].join('|').replace(/\d/g, '**$&**')}|`),
      ],
    ],
    [
      'a title row and padding',
      ['Week 1,,,,,,,,,,', ',,,,,,,,,,', ...ROWS.map((row) => `${fields(row)},,`), ',,,,,,,,,,'],
    ],
    ['column names', ['c1,c2,c3,c4,c5,c6,c7,c8,c9', ...ROWS.map(fields)]],
    [
      "a data frame's index",
      [',0,1,2,3,4,5,6,7,8', ...numbersOf(PUZZLE).map((row, at) => `${at},${row}`)],
    ],
    ['an empty column to its left', ROWS.map((row) => `,${fields(row)}`)],
    ['quoted fields', ROWS.map((row) => `"${fields(row).replaceAll(',', '";"')}"`)],
    [
      'numbers saved as decimals',
      numbersOf(PUZZLE).map((row) => row.map((value) => (value ? `${value}.0` : '')).join(',')),
    ],
  ])('is read with %s', (_, text) => {
    expect(boardsIn(lines(text))).toEqual([PUZZLE]);
  });

  it('keeps a first row that looks like column labels', () => {
    const board = '123456789'.padEnd(81, '.');
    expect(boardsIn(lines(rowsOf(board), '', rowsOf(board)))).toEqual([board, board]);
  });

  it('tells the empty rows of a spreadsheet from those of its grids', () => {
    const boards = [PUZZLE, OTHER, `${'.'.repeat(9)}${CLASSIC.slice(9)}`];
    const text = boards.map((board) => lines(rowsOf(board).map(fields))).join('\n,,,,,,,,\n');
    expect(boardsIn(text)).toEqual(boards);
  });

  it('gives only the solved cells of a grid of pencil marks', () => {
    const cells = [...CLASSIC].map((cell, at) =>
      cell === '.' ? ['159', '*24', '#1234578'][at % 3] : cell,
    );
    const rows = ROWS.map((_, row) => `| ${cells.slice(row * 9, row * 9 + 9).join('  ')} |`);
    expect(
      boardsIn(lines('.------.------.', banded(rows, ':------+------:'), "'------'------'")),
    ).toEqual([CLASSIC]);
  });

  it('does not take a slip of the finger for pencil marks', () => {
    expect(errorsIn(lines(rowsOf(CLASSIC_SOLUTION).map(spaced)).replace('4', '14'))).toEqual([
      expect.stringContaining('r1c1 holds "14"'),
    ]);
  });

  it('shows the shape of its boxes', () => {
    const drawing = drawSudoku(openBoard('1'.padEnd(36, '.'), { box: [3, 2] }), '123456');
    expect(recordsIn(drawing)[0].request.box).toEqual([3, 2]);
  });

  it('may count from 0', () => {
    const board = randomLine(16, 1);
    const rows = numbersOf(board).map((row) =>
      row.map((value) => (value ? value - 1 : '.')).join(' '),
    );
    expect(boardsIn(lines(rows))).toEqual([board]);
  });

  it('may be followed by one of another size', () => {
    const boards = [randomLine(4, 1), PUZZLE, randomLine(6, 1), randomLine(16, 1)];
    expect(boardsIn(boards.map((board) => lines(rowsOf(board))).join('\n\n'))).toEqual(boards);
  });
});

describe('a damaged grid', () => {
  const DAMAGE = {
    'a row too few': (rows) => rows.slice(1),
    'a row too many': (rows) => [...rows, rows[0]],
    'only three rows': (rows) => rows.slice(0, 3),
    'a short first row': (rows) => rows.with(0, rows[0].slice(1)),
    'a long row': (rows) => rows.with(4, `${rows[4]}1`),
    'a stray symbol': (rows) => rows.with(8, `%${rows[8].slice(1)}`),
    'words for a row': (rows) => rows.with(6, 'Coffee stain'),
  };
  const BETWEEN = { 'blank lines': '', headings: 'Grid 7', rules: '=====' };

  describe.each(Object.entries(BETWEEN))('between %s', (_, between) => {
    it.each(Object.entries(DAMAGE))('is one error with %s', (_, damage) => {
      const text = lines(ROWS, between, damage(rowsOf(CLASSIC)), between, rowsOf(OTHER));
      expect(boardsIn(text)).toEqual([PUZZLE, 11, OTHER]);
    });
  });

  it('does not shift grids that have blank lines between their bands', () => {
    const text = lines(
      banded(ROWS),
      '',
      banded(rowsOf(CLASSIC)).toSpliced(5, 1),
      '',
      banded(rowsOf(OTHER)),
    );
    expect(boardsIn(text)).toEqual([PUZZLE, 13, OTHER]);
  });

  it.each([5, 300])('does not shift %i grids that have nothing between them', (count) => {
    const boards = Array.from({ length: count }, (_, seed) => randomLine(9, seed, 60));
    const rows = boards.flatMap(rowsOf).toSpliced(2 * 9 + 4, 1);
    expect(boardsIn(lines(rows))).toEqual(boards.with(2, 19));
  });

  it.each([0, 4])('takes no row from the next Markdown table when it lacks row %i', (lost) => {
    const table = (rows) =>
      rows.map((row) => `|${[...row].join('|')}|`).toSpliced(1, 0, '|:-:'.repeat(9));
    const text = lines(table(ROWS).toSpliced(lost, 1), '', table(rowsOf(OTHER)));
    expect(boardsIn(text)).toEqual([expect.any(Number), OTHER]);
  });

  it('is not shifted by a separator too many', () => {
    const rows = ROWS.map(fields);
    expect(boardsIn(lines(rows.with(0, `,${rows[0]}`)))).toEqual([1]);
  });

  it('is named by its row and line', () => {
    expect(errorsIn(lines('Mine', ROWS.with(2, '29.7....')))).toEqual([
      'Row 3 of the grid, on line 4, has 8 cells, not 9.',
    ]);
  });
});
