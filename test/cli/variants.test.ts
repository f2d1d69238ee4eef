import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { loadTask } from '../../lib/cli/load-task.js';
import { main } from '../../lib/cli/main.js';
import { reportOn } from '../../lib/cli/output/report.js';
import { useLocalServer } from '../client/local-server.js';
import { LONG } from '../long.js';
import {
  GIVENS,
  GIVENS_OF_FIVE,
  idOf,
  KILLER,
  KILLER_ID,
  LINK,
  linkTo,
  REGIONS_OF_FIVE,
  RULES,
} from '../puzzles/sudoku/f-puzzles/puzzles.js';
import { findOperation } from '../table.js';
import { fileWith, gridproof, linesOf, PUZZLE, recorder, resultsOf } from './run.js';

const service = useLocalServer();
const json = (value) => JSON.stringify(value);
const idsOf = async (words, options?) =>
  (await resultsOf(words, options)).map(({ answer }) => answer.id);

describe('--rules', () => {
  test('takes JSON, a file or names', async () => {
    for (const rules of [json(RULES), fileWith(json(RULES), 'rules.json')])
      expect(await idsOf(['solve', GIVENS, '--rules', rules])).toEqual([KILLER_ID]);
    expect((await gridproof(['count', '--size', '4', '--rules', 'diagonal'])).lines).toEqual([
      '48',
    ]);
    expect((await gridproof(['count', '--size', '4'])).lines).toEqual(['288']);
  });

  test.each(['antiKnight\ndiagonal\n', 'antiKnight,\r\ndiagonal\r\n'])(
    'takes the names %j, one on each line',
    async (names) => {
      const count = (rules) => gridproof(['count', '--size', '4', '--rules', rules]);
      expect((await count(names)).lines).toEqual((await count('antiKnight,diagonal')).lines);
      expect((await count(names)).exitCode).toBe(0);
    },
  );

  test('means the empty board on a terminal', async () => {
    const stdin = Object.assign(Readable.from([]), { isTTY: true });
    const shell = { stdin, stdout: recorder(), stderr: recorder(), env: {} };
    await main(['solve', '--rules', 'antiKnight,windoku'], shell);
    expect(shell.stdout.text).toMatch(/^\d{81} # multiple\n$/);
  });

  test.each([
    ['cage', '--rules: "cage" is none of'],
    ['[{"type": ', '--rules: it is not valid JSON'],
    ['```json\n[{"type": "antiKing"}]\n```', '--rules: it is not valid JSON'],
    ['[{"type": "cage"}]', '--rules[0] (cage): the field cells is missing'],
  ])('%s is wrong usage', async (rules, cause) => {
    const run = await gridproof(['solve', PUZZLE, '--rules', rules]);
    expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
  });
});

describe('output', () => {
  test('words a conflict by its rule', async () => {
    const rules = json([...RULES, { type: 'antiKnight' }]);
    const { stdout } = await gridproof(['validate', '3.....3.......12', '--rules', rules]);
    expect(stdout).toBe(
      'invalid: r1c1 r2c3 clash under the anti-knight rule; r4c3 r4c4 break the 2-cell cage of 7 at r4c3\n',
    );
  });

  test('draws the regions of a jigsaw', async () => {
    const { lines } = await gridproof([
      'convert',
      GIVENS_OF_FIVE,
      '--draw',
      '--rules',
      json(REGIONS_OF_FIVE),
    ]);
    expect(lines.slice(0, 4)).toEqual([
      '┌───────────┬───────┐',
      '│ 1   2   3 │ .   . │',
      '│       ┌───┤       │',
      '│ 4   . │ . │ .   . │',
    ]);
  });

  test.each([[[LINK]], [['--size', '5', '--rules', json(REGIONS_OF_FIVE)]]])(
    'draws in colour: %#',
    async (words) => {
      const run = await gridproof(['solve', ...words], { isTerminal: true });
      expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('\x1b[36m') });
    },
  );

  test.each(['--plain', '--csv', '--draw'])(
    'has warnings on standard error with %s',
    async (flag) => {
      const { stderr } = await gridproof([
        'solutions',
        linkTo({ ...KILLER, text: [{}] }),
        '--skip-unread',
        flag,
      ]);
      expect(stderr).toMatch(/^gridproof: warning: Skipped 1 "text" mark.*\n$/);
    },
  );

  test.each(['plain', 'csv', 'draw'])(
    'has a link for a board with rules, as %s',
    async (format) => {
      const puzzle = { board: '1'.padEnd(36, '.'), rules: RULES };
      const id = idOf({ ...puzzle, box: [3, 2] });
      const answer = { id, ...puzzle, rating: 1, level: 'easy' };
      const operation = findOperation('sudoku', 'generate');
      const task = await loadTask({ operation, options: {}, style: { format } });
      const { text } = reportOn(task, [{ result: { index: 0, answer }, request: {} }]);
      expect(idOf({ board: /https:[^\s,]+/.exec(text)[0] })).toBe(id);
    },
  );
});

test('convert and dedupe print a variant as a link', async () => {
  const input = linesOf(LINK, GIVENS, json({ board: GIVENS, rules: RULES }));
  const { lines, stderr } = await gridproof(['dedupe'], { input });
  expect(lines).toEqual([expect.stringMatching(/^https:\/\/sudokupad.app\/fpuzzles/), GIVENS]);
  expect(stderr).toMatch(/^line 3 repeats line 1\n2 puzzles were compared by id alone/);
  const { stdout } = await gridproof(['convert', '--link'], { input });
  expect(stdout.match(/^https/gm)).toHaveLength(3);
  expect(await idsOf(['solve'], { input: stdout })).toEqual(await idsOf(['solve'], { input }));
});

describe('through a service', () => {
  const post = async (path, body) =>
    (await fetch(`${service.url}/v1/${path}`, { method: 'POST', body })).json();

  test('a body may be a link or f-puzzles JSON, and a query may hold rules', async () => {
    expect((await post('sudoku/solve', LINK)).id).toBe(KILLER_ID);
    expect((await post('sudoku/solve', json(KILLER))).id).toBe(KILLER_ID);
    expect((await post('sudoku/solve', json({ board: KILLER }))).id).toBe(KILLER_ID);
    const query = new URLSearchParams({ rules: json(REGIONS_OF_FIVE) });
    expect((await post(`sudoku/solve?${query}`, GIVENS_OF_FIVE)).id).toBe(
      idOf({ board: GIVENS_OF_FIVE, rules: REGIONS_OF_FIVE }),
    );
    expect((await post('sudoku/solve?rules=[', GIVENS)).code).toBe('invalid_rule');
  });

  test("a job's items may be links or f-puzzles JSON", async () => {
    const items = [LINK, { ...KILLER, ref: 'a' }, { board: KILLER }];
    const { id } = await post('jobs', json({ kind: 'sudoku', operation: 'solve', items }));
    expect(await idsOf(['jobs', 'fetch', id, '--api', service.url])).toEqual(
      items.map(() => KILLER_ID),
    );
  });

  test
    .runIf(LONG)
    .each([
      [[GIVENS_OF_FIVE, '--rules', json(REGIONS_OF_FIVE)]],
      [['--size', '4', '--rules', 'diagonal']],
      [[linkTo({ ...KILLER, text: [{}] }), '--skip-unread']],
    ])('--api and submit count as this machine does: %#', async (words) => {
    const { stdout } = await gridproof(['count', ...words]);
    expect(stdout).toMatch(/^\d+\n$/);
    const api = ['--api', service.url];
    expect((await gridproof(['count', ...words, ...api])).stdout).toBe(stdout);
    const source = words.with(0, words[0] === GIVENS_OF_FIVE ? fileWith(words[0]) : words[0]);
    const submit = ['submit', ...source, '--operation', 'count', '--wait', '--plain', ...api];
    expect((await gridproof(submit)).stdout).toBe(stdout);
  });
});

test('a second --rules is refused, and does not replace the first', async () => {
  const words = ['count', '--size', '4', '--rules', 'antiKnight', '--rules', 'diagonal'];
  expect(await gridproof(words)).toMatchObject({ exitCode: 2, stdout: '' });
});

test('rules that no link can hold pass through dedupe', async () => {
  const rules = [{ type: 'littleKiller', cells: ['r1c1', 'r1c2'], sum: 3 }];
  const { stdout } = await gridproof(['dedupe'], { input: JSON.stringify({ size: 4, rules }) });
  expect((await gridproof(['count'], { input: stdout })).stdout).toBe('48\n');
});

test('generate --json names boxes that the board does not show', async () => {
  const { stdout } = await gridproof(['generate', '--box', '3x2', '--seed', '1', '--json']);
  const solved = await gridproof(['solve', '--json'], { input: stdout });
  expect(JSON.parse(solved.stdout).answer.id).toBe(JSON.parse(stdout).answer.id);
});
