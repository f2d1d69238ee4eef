import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { Option } from 'commander';
import readJsonLines from 'ndjson-readablestream';
import type { Client, Job } from '../client/index.js';
import { quote } from '../input/quote.js';
import type { Result } from '../operations/items.js';
import type { Operation } from '../operations/operation.js';
import { findOperation } from '../puzzles/index.js';
import { withCommas } from '../results/wording.js';
import { breakdownOf, checkedPassAt, totalsFlags } from './field-flags.js';
import { loadTask } from './load-task.js';
import type { Entry } from './output/entry.js';
import { printReports } from './output/print.js';
import { Progress } from './output/progress.js';
import { type Report, reportOn } from './output/report.js';
import { type StyleFlags, styleFlags, styleOf } from './output/style.js';
import { type Shell, UsageError } from './shell.js';
import type { Task } from './task.js';

const RESULTS_PER_REPORT = 500;

type Download = ReadableStream<BufferSource>;

export interface ResultFlags extends StyleFlags {
  output?: string;
  by?: string;
  passAt?: number[];
}

export function resultFlags(): Option[] {
  const output = new Option('-o, --output <file>', 'Write the results to this file.');
  return [output, ...totalsFlags(), ...styleFlags(['json', 'csv', 'plain'])];
}

/** Waits for a job to end and prints its results. One that did not succeed then fails the run. */
export async function fetchResults(
  client: Client,
  id: string,
  flags: ResultFlags,
  shell: Shell,
): Promise<void> {
  const job = await waitFor(client, id, shell);
  if (job.counts.done > 0) {
    const operation = await findOperation(job.kind, job.operation);
    const by = keptBreakdown(job, operation, flags.by);
    const passAt = checkedPassAt(operation, flags.passAt);
    const { body } = await client.jobs.download(id);
    if (body) {
      await withOutput(flags.output, shell, (to) =>
        printResults(job, body, { operation, by, passAt, style: styleOf(flags, to, 'json') }, to),
      );
    }
  }
  if (job.state === 'succeeded') return;
  const ending = job.state === 'cancelled' ? 'was cancelled' : job.state;
  throw new Error(`The job ${ending} with ${countsOf(job)}. ${job.error?.detail ?? ''}`.trim());
}

function keptBreakdown({ reading }: Job, operation: Operation, by?: string): string[] | undefined {
  const kept = reading?.keep ?? [];
  const paths = breakdownOf(operation, by);
  // A job that was given its fields as a list may have kept one with a comma in its name.
  if (by !== undefined && kept.includes(by)) return [by];
  const absent = paths?.find((path) => !kept.includes(path));
  if (absent === undefined) return paths;
  throw new UsageError(`--by: the job did not keep ${quote(absent)}. Submit it with --keep.`);
}

export function countsOf({ counts: { done, total }, countSoFar, finishedAt }: Job): string {
  if (countSoFar !== undefined && !finishedAt) return `${withCommas(countSoFar)} found`;
  return `${withCommas(done)} of ${withCommas(total)} done`;
}

async function waitFor({ jobs }: Client, id: string, { stderr }: Shell): Promise<Job> {
  const progress = new Progress(stderr);
  const onProgress = (job: Job): Promise<void> =>
    job.state === 'queued'
      ? progress.show(undefined, 'queued')
      : progress.show(job.progress, countsOf(job));
  try {
    return await jobs.wait(id, { onProgress });
  } finally {
    progress.erase();
  }
}

/** Lends a shell whose standard output is the file, if one is named. */
async function withOutput(
  path: string | undefined,
  shell: Shell,
  print: (shell: Shell) => Promise<void>,
): Promise<void> {
  if (path === undefined || path === '-') return print(shell);
  const file = createWriteStream(path);
  await once(file, 'open');
  const { stdin, stderr, env } = shell;
  const redirected: Shell = { stdin, stdout: file, stderr, env };
  await Promise.all([finished(file), print(redirected).finally(() => file.end())]);
  shell.exitCode = redirected.exitCode;
}

async function printResults(
  job: Job,
  body: Download,
  layout: Pick<Task, 'operation' | 'by' | 'passAt' | 'style'>,
  shell: Shell,
): Promise<void> {
  const { reading = {} } = job;
  const task = await loadTask({ ...layout, options: {}, choice: reading });
  const expectedItems = (): number => job.counts.done;
  return printReports(task, reportsOf(task, job, body), { expectedItems, reading }, shell);
}

async function* reportsOf(task: Task, job: Job, body: Download): AsyncGenerator<Report> {
  const entries: Entry[] = [];
  let missing = job.counts.done;
  try {
    for await (const result of readJsonLines<Result>(body)) {
      missing--;
      if (entries.push({ result, request: {} }) === RESULTS_PER_REPORT)
        yield reportOn(task, entries.splice(0));
    }
  } catch (error) {
    // This is how a lost connection shows.
    if (!(error instanceof TypeError)) throw error;
  }
  yield reportOn(task, entries);
  if (missing > 0) {
    throw new Error(`The download broke off. Try again with: gridproof jobs fetch ${job.id}`);
  }
}
