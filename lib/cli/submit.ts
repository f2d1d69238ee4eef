import { createReadStream, openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { blob } from 'node:stream/consumers';
import { Command, Option } from 'commander';
import type { OperationName } from '../client/index.js';
import { MAX_UPLOAD_BYTES } from '../operations/limits.js';
import { type Operation, takesField } from '../operations/operation.js';
import {
  findKind,
  findOperation,
  type Kind,
  kindNames,
  kinds,
  operationsOf,
} from '../puzzles/index.js';
import { printable } from '../results/printable.js';
import { type ApiFlags, apiFlag } from './api-flag.js';
import { fileAt, noSuchFile } from './argument.js';
import { checkedPassAt, choiceFlags, splitChoice } from './field-flags.js';
import { type Fields, fieldFlags, wholeNumberUpTo } from './flags.js';
import { fetchResults, type ResultFlags, resultFlags } from './job-results.js';
import { countFlag, emptyBoardOf, sharedOptions } from './operation.js';
import { jsonLine } from './output/listing.js';
import { requiredClient } from './service.js';
import { type Shell, UsageError, write } from './shell.js';
import type { Task } from './task.js';

const MORE_HELP = `
It also takes the options of its operation, such as --timeout-ms or --level.

Examples:
  gridproof submit puzzles.csv --operation rate --wait --csv --output ratings.csv
  gridproof submit 18 --kind queens --operation count --wait
  gridproof submit --operation generate --count 1000 --level hard`;

interface Flags extends ApiFlags, ResultFlags, Fields {
  kind: Kind;
  operation: string;
  count?: number;
  maxComputeSeconds?: number;
  name?: string;
  webhook?: string;
  wait?: boolean;
}

export async function submitCommand(shell: Shell): Promise<Command> {
  const command = new Command('submit')
    .description('Send a file to the service as a job')
    .argument('[file]', 'A file of puzzles, a link, - for standard input, or N for queens.')
    .addOption(new Option('--kind <name>', 'The puzzle.').choices(kindNames).default(kindNames[0]))
    .option('--operation <name>', 'What to do with each puzzle.', 'solve')
    .addOption(countFlag())
    .option(
      '--max-compute-seconds <n>',
      'What all workers together may spend; 3600 by default.',
      wholeNumberUpTo(Number.MAX_SAFE_INTEGER),
    )
    .option('--name <text>', "A name for the job; by default its file's.")
    .option('--webhook <url>', "Post the job's end there, signed with GRIDPROOF_WEBHOOK_SECRET.")
    .option('--wait', "Wait for the job and print its results, instead of the job's id.")
    .addHelpText('after', MORE_HELP);
  for (const flag of [
    ...choiceFlags(),
    ...resultFlags(),
    apiFlag(),
    ...(await flagsOfAllOperations()),
  ]) {
    command.addOption(flag);
  }
  return command.action((argument, flags) => submit(argument, flags, shell));
}

/** Which of them apply, and with what values, is checked once the operation is known. */
async function flagsOfAllOperations(): Promise<Option[]> {
  const operations = await operationsOf(...kinds);
  const usages = new Set(operations.flatMap(fieldFlags).map((flag) => flag.flags));
  return Array.from(usages, (usage) => new Option(usage).hideHelp());
}

async function submit(argument: string | undefined, flags: Flags, shell: Shell): Promise<void> {
  const { kind, operation: name, count, maxComputeSeconds, wait, api, ...rest } = flags;
  const { name: jobName, webhook, output, json, csv, plain, passAt, ...named } = rest;
  if (!wait && (output || csv || plain || passAt))
    throw new UsageError('Results come only with --wait.');
  const operation = await operationNamed(kind, name);
  const { choice, by, others: fields } = splitChoice(operation, named);
  checkedPassAt(operation, passAt);
  const client = requiredClient({ api }, shell);
  const options = await sharedOptions(operation, fields);

  const job = await client.jobs.submit({
    kind,
    operation: name as OperationName<Kind>,
    options,
    maxComputeSeconds,
    webhook: webhook === undefined ? undefined : { url: webhook, secret: secretOf(shell) },
    ...choice,
    ...(await sourceOf({ operation, options }, argument, count, shell)),
    ...(jobName !== undefined && { name: jobName }),
  });
  if (!wait) return write(shell.stdout, json ? jsonLine(job) : `${printable(job.id)}\n`);
  await write(shell.stderr, `Job ${printable(job.id)} is submitted, and goes on if you leave.\n`);
  await fetchResults(client, job.id, { output, json, csv, plain, passAt, by: by?.join() }, shell);
}

/** A flag would show it to all who can list processes. */
function secretOf({ env }: Shell): string {
  if (env.GRIDPROOF_WEBHOOK_SECRET) return env.GRIDPROOF_WEBHOOK_SECRET;
  const example = 'export GRIDPROOF_WEBHOOK_SECRET=whsec_$(openssl rand -base64 32)';
  throw new UsageError(`--webhook needs a secret, which the receiver knows too: ${example}`);
}

function operationNamed(kind: Kind, name: string): Promise<Operation> {
  return findOperation(kind, name).catch(({ message }: Error) => {
    throw new UsageError(`--operation: ${message}`);
  });
}

async function sourceOf(
  { operation, options }: Pick<Task, 'operation' | 'options'>,
  argument: string | undefined,
  count: number | undefined,
  shell: Shell,
): Promise<{ count: number } | { items: Fields[] } | { file: Blob | string; name?: string }> {
  if (!takesField(operation, 'board')) {
    if (argument === undefined) return { count: count ?? 1 };
    throw new UsageError(`${operation.name} takes --count, and no file.`);
  }
  if (count !== undefined) throw new UsageError(`${operation.name} takes a file, and no --count.`);
  const empty = argument === undefined && emptyBoardOf(options, shell);
  if (empty) return { items: [empty] };
  const { stdin } = shell;
  if (argument === undefined && stdin.isTTY) throw new UsageError('Name the file to submit.');
  if (argument === undefined || argument === '-') return { file: (await blob(stdin)) as Blob };
  const boards = await findKind(operation.kind).boards();
  if (boards.requestOfArgument(argument)) return { file: argument };
  return { file: await openFile(argument), name: basename(argument) };
}

async function openFile(path: string): Promise<Blob> {
  const file = await fileAt(path);
  if (!file) throw noSuchFile(path);
  if (file.size > MAX_UPLOAD_BYTES) {
    throw new Error(`The file is over a job's limit of ${MAX_UPLOAD_BYTES} bytes. Split it.`);
  }
  // An upload must state its length, which a named pipe knows only once it has been read.
  return (await (file.isFile() ? openAsBlob(path) : blob(createReadStream(path)))) as Blob;
}
