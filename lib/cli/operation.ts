import { Argument, Command, Option } from 'commander';
import type { Client } from '../client/index.js';
import { MAX_JOB_ITEMS } from '../operations/limits.js';
import { type Operation, takesField } from '../operations/operation.js';
import { answerLocally, outcomeOf } from '../operations/run.js';
import { findKind } from '../puzzles/index.js';
import { namesFields } from '../records/choice.js';
import { readOptionsFor } from '../records/items.js';
import { type ApiFlags, apiFlag, urlOfService } from './api-flag.js';
import { attemptText, marksText, rulesText } from './argument.js';
import { computeHere } from './compute/here.js';
import { followPages } from './compute/pages.js';
import { choiceFlags, splitChoice } from './field-flags.js';
import { type Fields, fieldFlags, optionsOf, threadsFlag, wholeNumberUpTo } from './flags.js';
import { type Input, inputOfItems, inputOfSeeds, openInput } from './input.js';
import { loadTask } from './load-task.js';
import { printReports } from './output/print.js';
import type { Report } from './output/report.js';
import { type StyleFlags, styleFlags, styleOf } from './output/style.js';
import { type Shell, UsageError } from './shell.js';
import type { Task } from './task.js';

interface Flags extends StyleFlags, ApiFlags, Fields {
  threads: number;
  count?: number;
  attempt?: string;
  keepAll?: boolean;
  passAt?: number[];
}

/** The command for an entry of the operation table. */
export function operationCommand(operation: Operation, shell: Shell): Command {
  const command = new Command(operation.name).description(operation.summary);
  if (takesField(operation, 'board')) command.addArgument(inputArgument(operation.kind));
  else command.addOption(countFlag());
  const flags = [
    ...(isPaged(operation) ? pagedFlags(operation) : fieldFlags(operation)),
    ...(takesField(operation, 'board') ? choiceFlags(operation) : []),
    ...styleFlags(),
    threadsFlag(),
    apiFlag('Compute through this service, not on this machine'),
  ];
  for (const flag of flags) command.addOption(flag);
  return command.action(() => run(operation, command.args[0], command.opts(), shell));
}

export function inputArgument(kind: string): Argument {
  return new Argument('[input]', findKind(kind).argumentHelp);
}

export function countFlag(): Option {
  return new Option('--count <n>', 'How many puzzles to generate.').argParser(
    wholeNumberUpTo(MAX_JOB_ITEMS),
  );
}

/** The flags of an operation, with the attempt and the rules read from their files. */
export async function sharedOptions(operation: Operation, flags: Fields): Promise<Fields> {
  const { attempt, solution, candidates, rules } = flags;
  const options = optionsOf(operation, {
    ...flags,
    rules: typeof rules === 'string' ? await rulesText(rules) : undefined,
    candidates: typeof candidates === 'string' ? await marksText(candidates) : undefined,
    solution: typeof solution === 'string' ? await attemptText(solution, true) : undefined,
    attempt:
      typeof attempt === 'string'
        ? await attemptText(attempt, operation.judges === 'reply')
        : undefined,
  });
  const checked = outcomeOf(() => operation.checkOptions?.(options));
  if ('error' in checked) throw new UsageError(checked.error.detail);
  return options;
}

/** The request for a board with no givens, if that is what a command without an argument means. */
export function emptyBoardOf({ rules, size }: Fields, { stdin }: Shell): Fields | undefined {
  const isMeant = size !== undefined || (rules !== undefined && stdin.isTTY);
  return isMeant ? { rules: rules ?? [] } : undefined;
}

/** The puzzles of a command's argument. A file on this machine may be of any size. */
export async function inputFor(
  task: Task,
  argument: string | undefined,
  shell: Shell,
): Promise<Input> {
  const empty = argument === undefined && emptyBoardOf(task.options, shell);
  const isBare = argument !== undefined && task.boards.requestOfArgument(argument);
  if (task.by && (empty || isBare))
    throw new UsageError('--by needs a file with a header or keys.');
  if ((empty || isBare) && namesFields(task.choice ?? {}))
    throw new UsageError('A field is named, but the input has no header or keys.');
  if (empty) return inputOfItems([{ request: empty }]);
  const options = await readOptionsFor(task.operation, task.options, task.choice);
  return openInput(argument, { ...options, keepsAll: task.keepsAll }, shell);
}

async function run(
  operation: Operation,
  argument: string | undefined,
  { api, threads, count, json, csv, plain, draw, keepAll, passAt, ...rest }: Flags,
  shell: Shell,
): Promise<void> {
  const { choice, by, others: fields } = splitChoice(operation, rest);
  // A command follows the pages, so its limit is on them all and not on one.
  const total = isPaged(operation) ? fields.limit : undefined;
  const options = await sharedOptions(operation, total ? { ...fields, limit: undefined } : fields);
  if (total) options.limit = total;

  const task = await loadTask({
    operation,
    options,
    choice,
    by,
    passAt,
    keepsAll: keepAll,
    style: styleOf({ json, csv, plain, draw }, shell, keepAll ? 'plain' : undefined),
  });
  const client = urlOfService({ api }, shell)
    ? (await import('./service.js')).namedClient({ api }, shell)
    : undefined;
  const input = takesField(operation, 'board')
    ? await inputFor(task, argument, shell)
    : inputOfSeeds(options.seed, count);
  const compute = (each: Task): AsyncIterable<Report> => reportsOf(each, input, client, threads);
  const reports = keepAll
    ? (await import('./output/rows.js')).reportsOfRows(task, compute)
    : compute(task);
  await printReports(task, reports, input, shell);
}

async function* reportsOf(
  task: Task,
  { batches }: Input,
  client: Client | undefined,
  threads: number,
): AsyncGenerator<Report> {
  const { operation } = task;
  if (client) {
    const { askRemotely, computeRemotely } = await import('./compute/remote.js');
    yield* isPaged(operation)
      ? followPages(task, batches, (request) => askRemotely(client, operation, request))
      : computeRemotely(task, batches, client);
  } else {
    yield* isPaged(operation)
      ? followPages(task, batches, (request) => answerLocally(operation, request))
      : computeHere(task, batches, threads);
  }
}

function isPaged(operation: Operation): boolean {
  return takesField(operation, 'cursor');
}

function pagedFlags(operation: Operation): Option[] {
  const limit = new Option('--limit <n>', 'At most this many for each puzzle; by default all.');
  const others = fieldFlags(operation).filter((flag) => flag.long !== limit.long);
  return [limit.argParser(wholeNumberUpTo(Number.MAX_SAFE_INTEGER)), ...others];
}
