import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { computeHere } from '../../lib/cli/compute/here.js';
import { computeInThreads } from '../../lib/cli/compute/threads.js';
import { loadTask } from '../../lib/cli/load-task.js';
import { findOperation } from '../table.js';
import { gridproof, linesOf, PUZZLE, relabelled } from './run.js';

const style = { format: 'plain', isForTerminal: false, hasColours: false };

/** Counts queens on threads from the start, which a command does only once a run has proved long. */
async function countOnThreads(requests, options = {}, itemMs = Infinity) {
  const task = await loadTask({ operation: findOperation('queens', 'count'), options, style });
  const first = { firstIndex: 0, items: requests.map((request) => ({ request })) };
  const remainder = { first, later: [], itemMs };
  const reports = [];
  for await (const report of computeInThreads(task, remainder, 2)) reports.push(report);
  return { reports, text: reports.map(({ text }) => text).join('') };
}

test('a long run of puzzles that are too quick to look at a deadline still turns to threads', async () => {
  // Other threads find the operation by its name, so only this one gives the stand-in's answer.
  const run = () => ({ count: 0, exact: true });
  const operation = { ...findOperation('queens', 'count'), run };
  const task = await loadTask({ operation, options: {}, style });
  async function* batches() {
    for (let firstIndex = 0; firstIndex < 20; firstIndex += 2) {
      yield { firstIndex, items: Array(2).fill({ request: { n: 8 } }) };
      await setTimeout(50);
    }
  }
  let text = '';
  for await (const report of computeHere(task, batches(), 2)) text += report.text;
  expect(text).toMatch(/^(0\n)+92\n/);
  expect(text.trimEnd().split('\n')).toHaveLength(20);
});

test('threads print what one thread prints', async () => {
  const lines = Array.from({ length: 3_000 }, (_, index) =>
    relabelled(PUZZLE, index).slice(index % 701 === 0 ? 1 : 0),
  );
  const [one, three] = await Promise.all(
    ['1', '3'].map((threads) =>
      gridproof(['rate', '--csv', '--threads', threads], { input: linesOf(...lines) }),
    ),
  );
  expect(one.lines).toHaveLength(3_001);
  expect(three).toMatchObject({ stdout: one.stdout, exitCode: 1 });
});

test.each([
  ['quick', 0.1],
  ['slow', Infinity],
])('slow puzzles amid quick ones keep their places, after a %s start', async (_, itemMs) => {
  const isSlow = (index) => index > 400 && index % 100 === 0;
  const sizes = Array.from({ length: 800 }, (_, index) => (isSlow(index) ? 30 : 4 + (index % 3)));
  const { text } = await countOnThreads(
    sizes.map((n) => (n === 30 ? { n, timeoutMs: 80 } : { n })),
    {},
    itemMs,
  );
  const counts = { 4: '2', 5: '10', 6: '4', 30: 'at least' };
  expect(text.replace(/(?<=at least) \d+/g, '')).toBe(linesOf(...sizes.map((n) => counts[n])));
});

test('a fault on a thread fails the run', async () => {
  const task = { operation: { kind: 'queens', name: 'unheard-of' }, options: {}, style };
  const first = { firstIndex: 0, items: Array(9).fill({ request: { n: 4 } }) };
  const reports = computeInThreads(task, { first, later: [], itemMs: Infinity }, 2);
  await expect(reports.next()).rejects.toThrow(/no operation "unheard-of"/);
});

describe('one count on several threads', () => {
  test('adds up exactly, and reports its progress', async () => {
    const { text, reports } = await countOnThreads([{ n: 12 }], { timeoutMs: 100_000 });
    expect(text).toBe('14200\n');
    expect(reports.length).toBeGreaterThan(10);
    expect(reports.at(-2).shareOfNext).toBe(1);
  });

  test('stops at the limit', async () => {
    const { text } = await countOnThreads([{ n: 18 }], { limit: 1_000, timeoutMs: 100_000 });
    expect(text).toBe('at least 1000\n');
  });

  test('stops when the time is up, and does not call the count exact', async () => {
    expect((await countOnThreads([{ n: 22 }], { timeoutMs: 100 })).text).toMatch(
      /^at least \d+\n$/,
    );
  });
});
