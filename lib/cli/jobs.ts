import { Command, Option } from 'commander';
import type { Job, JobState } from '../client/index.js';
import { counted } from '../input/quote.js';
import { jobSchema } from '../jobs/schemas.js';
import { printable } from '../results/printable.js';
import { describeReading } from '../results/reading.js';
import { withCommas } from '../results/wording.js';
import { type ApiFlags, apiFlag } from './api-flag.js';
import { wholeNumberUpTo } from './flags.js';
import { countsOf, fetchResults, resultFlags } from './job-results.js';
import { aligned, jsonLine } from './output/listing.js';
import { requiredClient } from './service.js';
import { type Shell, write } from './shell.js';

const LISTED_BY_DEFAULT = 20;

interface Flags extends ApiFlags {
  json?: boolean;
}

export function jobsCommand(shell: Shell): Command {
  const jobs = new Command('jobs').description('List, show, fetch, cancel and delete jobs');
  const subcommand = (usage: string, description: string, isDefault = false): Command =>
    jobs.command(usage, { isDefault }).description(description).addOption(apiFlag());
  const print = (job: Job, { json }: Flags): Promise<void> =>
    write(shell.stdout, json ? jsonLine(job) : details(job));

  subcommand('list', 'List your jobs, newest first (the default)', true)
    .option('--limit <n>', 'At most this many.', wholeNumberUpTo(1e6), LISTED_BY_DEFAULT)
    .addOption(
      new Option('--state <name>', 'Only those in this state.').choices(
        jobSchema.shape.state.options,
      ),
    )
    .option('--json', 'Print JSON Lines.')
    .action((flags) => list(flags, shell));

  subcommand('show <id>', "Show a job's state and progress")
    .option('--json', 'Print JSON.')
    .action(async (id, flags) => print(await requiredClient(flags, shell).jobs.get(id), flags));

  const fetch = subcommand('fetch <id>', 'Wait for a job to end, and print its results');
  for (const flag of resultFlags()) fetch.addOption(flag);
  fetch.action((id, flags) => fetchResults(requiredClient(flags, shell), id, flags, shell));

  subcommand('cancel <id>', 'Stop a job; its results so far can still be fetched')
    .option('--json', 'Print JSON.')
    .action(async (id, flags) => print(await requiredClient(flags, shell).jobs.cancel(id), flags));

  subcommand('delete <id>', 'Stop a job, and remove it with its results')
    .option('--with-upload', 'Remove its upload too, which other jobs then cannot read.')
    .action((id, flags) => remove(id, flags, shell));
  return jobs;
}

async function remove(
  id: string,
  flags: Flags & { withUpload?: boolean },
  shell: Shell,
): Promise<void> {
  const { jobs } = requiredClient(flags, shell);
  const { upload } = await jobs.get(id);
  await jobs.delete(id);
  if (upload && flags.withUpload) await jobs.deleteUpload(upload);
  const kept = upload && !flags.withUpload ? ` Its upload ${upload} stays for its own time.` : '';
  await write(shell.stderr, `${printable(`Deleted the job ${id}.${kept}`)}\n`);
}

async function list(
  flags: Flags & { limit: number; state?: JobState },
  shell: Shell,
): Promise<void> {
  const jobs: Job[] = [];
  for await (const job of requiredClient(flags, shell).jobs.list({ state: flags.state })) {
    if (jobs.push(job) === flags.limit) break;
  }
  if (flags.json) return write(shell.stdout, jobs.map(jsonLine).join(''));
  if (jobs.length === 0) return write(shell.stderr, 'You have no jobs.\n');
  const rows = jobs.map((job) => [
    job.id,
    job.createdAt,
    workOf(job),
    job.state,
    progressOf(job),
    // Programs read these lines, and a name may hold anything.
    (shell.stdout.isTTY && job.name) || '',
  ]);
  await write(shell.stdout, aligned(rows));
}

function details(job: Job): string {
  const rows = Object.entries({
    id: job.id,
    name: job.name,
    work: workOf(job),
    state: job.state,
    reason: job.error?.detail,
    progress: progressOf(job),
    fields: job.reading && (describeReading(job.reading) || undefined),
    compute: `${job.computeSeconds.toFixed(1)} of ${job.maxComputeSeconds} s`,
    webhook: job.webhook && deliveryOf(job.webhook),
    created: job.createdAt,
    finished: job.finishedAt,
    'kept until': job.removedAt,
  });
  return aligned(rows.filter((row): row is [string, string] => row[1] !== undefined));
}

function deliveryOf({ url, state, attempts, lastError }: NonNullable<Job['webhook']>): string {
  return `${url}: ${state} after ${counted(attempts, 'attempt')}. ${lastError ?? ''}`;
}

function workOf({ kind, operation }: Job): string {
  return `${kind} ${operation}`;
}

function progressOf(job: Job): string {
  const { errors } = job.counts;
  return countsOf(job) + (errors > 0 ? `, ${withCommas(errors)} with an error` : '');
}
