import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { printReports } from '../../lib/cli/output/print.js';
import { Progress } from '../../lib/cli/output/progress.js';
import { sudoku } from '../../lib/index.js';
import { resultOf } from '../../lib/operations/items.js';
import { CLASHING, gridproof, linesOf, PUZZLE, recorder, SOLUTION } from './run.js';

const withRefs = (...refs) => linesOf(...refs.map((ref) => JSON.stringify({ ref, board: PUZZLE })));
const tableOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

describe('--json', () => {
  test('has the bytes of job results, with and without a ref', async () => {
    const answer = await sudoku.solve({ board: PUZZLE });
    const expected = [{ line: 1 }, { line: 2, ref: 'é"' }].map((label, index) =>
      JSON.stringify(resultOf(index, label, { answer })),
    );
    const { lines } = await gridproof(['solve', '--json'], { input: withRefs(undefined, 'é"') });
    expect(lines).toEqual(expected);
  });

  test('keeps errors among the results, and counts them on standard error', async () => {
    const run = await gridproof(['solve', '--json'], { input: linesOf(PUZZLE.slice(1), PUZZLE) });
    expect(JSON.parse(run.lines[0])).toMatchObject({ line: 1, error: { code: 'invalid_board' } });
    expect(run.summary).toMatch(/^2 puzzles in .*: 1 unique, 1 error\n$/);
    expect(run.exitCode).toBe(1);
  });
});

describe('--csv', () => {
  test("has a column for each of the answer's fields, and one for errors", async () => {
    const input = linesOf(PUZZLE, CLASHING, PUZZLE.slice(1));
    expect(tableOf((await gridproof(['solve', '--csv'], { input })).stdout)).toMatchObject([
      { index: '0', line: '1', status: 'unique', solution: SOLUTION, error: '' },
      { status: 'invalid', solution: '', conflicts: expect.stringMatching(/^r1c1 r1c2 clash/) },
      { line: '3', status: '', error: expect.stringMatching(/80 cells/) },
    ]);
  });

  test('has a row for each solution of a list', async () => {
    const { stdout } = await gridproof(['queens', 'solutions', '4', '--csv']);
    expect(tableOf(stdout).map((row) => row.solutions)).toEqual(['[1,3,0,2]', '[2,0,3,1]']);
  });

  test('leaves ordinary text as it is', async () => {
    const refs = ['a, "b"', 'Zürich-7', 'x=1', -4];
    const { stdout } = await gridproof(['solve', '--csv'], { input: withRefs(...refs) });
    expect(tableOf(stdout).map(({ ref }) => ref)).toEqual(refs.map(String));
  });

  test('lets no formula start a cell, whatever a spreadsheet takes for the separator', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@;,\t\r\n "a'), minLength: 1 });
    const { stdout } = await gridproof(['solve', '--csv'], {
      input: withRefs('=1+1', ...fc.sample(text, 300)),
    });
    expect(tableOf(stdout)).toHaveLength(301);
    expect(tableOf(stdout)[0].ref).toBe("'=1+1");
    for (const delimiter of [',', ';', '\t']) {
      const cells = Papa.parse(stdout, { delimiter }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }
  });
});

describe('a terminal', () => {
  const onTerminal = (words, options = {}) => gridproof(words, { ...options, isTerminal: true });

  test('gets a drawn board, which can be read again', async () => {
    const { lines, stdout } = await onTerminal(['solve', PUZZLE], { env: { NO_COLOR: '1' } });
    expect(lines.slice(0, 3)).toEqual([
      'unique: this is the only solution',
      '┌───────┬───────┬───────┐',
      '│ 5 3 4 │ 6 7 8 │ 9 1 2 │',
    ]);
    expect((await gridproof(['convert'], { input: stdout })).lines).toEqual([SOLUTION]);
  });

  test('tells givens from found values, and marks clashes', async () => {
    const solved = await onTerminal(['solve', PUZZLE]);
    expect(solved.lines[2]).toContain('\x1b[1m3\x1b[0m \x1b[36m4\x1b[0m');
    const clashing = await onTerminal(['validate', CLASHING]);
    expect(clashing.stdout.split('\x1b[1;31m5')).toHaveLength(3);
  });

  test('gets a board in its own boxes and alphabet', async () => {
    const words = ['solve', `UVW${'.'.repeat(33)}`, '--box', '3x2', '--symbols', 'UVWXYZ'];
    const { lines } = await onTerminal(words);
    expect(stripVTControlCharacters(lines[2])).toMatch(/^│ U V │ W . │ . . │$/);
  });

  test('gets queens drawn, unless they would not fit', async () => {
    const small = await onTerminal(['queens', 'solve', '[1,null,null,null]']);
    expect(stripVTControlCharacters(small.lines[2])).toBe('│ . Q . . │');
    expect(JSON.parse((await onTerminal(['queens', 'solve', '100'])).lines[1])).toHaveLength(100);
  });

  test.each(['--draw', '--plain', '--csv', '--json'])('obeys no ref with %s', async (format) => {
    const ref = 'name\x1b[2J\x9b2J\u202e';
    const input = withRefs(ref) + linesOf(JSON.stringify({ ref, board: '1' }));
    const { stdout, stderr } = await onTerminal(['solve', format], {
      input,
      env: { NO_COLOR: '1' },
    });
    expect(stdout + stderr).toContain('name\\u001b[2J\\u009b2J\\u202e');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  });
});

describe('a long run', () => {
  async function printFourSeconds(stderr) {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    async function* reports() {
      for (let second = 0; second < 4; second++) {
        vi.advanceTimersByTime(1_000);
        yield { text: '', complaints: '', items: 500, errors: 0, verdicts: { hard: 1, easy: 499 } };
      }
    }
    const task = { style: { format: 'plain' }, writer: {} };
    await printReports(
      task,
      reports(),
      { expectedItems: () => 2_000 },
      { stdout: recorder(), stderr },
    );
    return stderr.text.split('\x1b[1G').map(stripVTControlCharacters);
  }
  const summary = '2,000 puzzles in 4.0 s: 1,996 easy, 4 hard\n';

  test('shows a terminal a bar, and then the summary in its place', async () => {
    const shown = await printFourSeconds(recorder(true));
    expect(shown[1]).toBe(`${'█'.repeat(6)}${'░'.repeat(18)}  25%  500 puzzles  3.0 s left`);
    expect(shown.at(-1)).toBe(summary);
  });

  test('leaves no bar running that was erased while it was still being loaded', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const stderr = recorder(true);
    const progress = new Progress(stderr);
    vi.advanceTimersByTime(1_000);
    const showing = [progress.show(0.1, 'one'), progress.show(0.2, 'two')];
    progress.erase();
    await Promise.all(showing);
    expect(stderr.text).toBe('');
  });

  test('gives a log only the summary', async () => {
    expect(await printFourSeconds(recorder())).toEqual([summary]);
  });
});
