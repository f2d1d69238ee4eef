import { Option } from 'commander';
import { type Result, resultsIn } from '../operations/items.js';
import { type Problem, problemOf } from '../operations/problem.js';
import type { Fingerprinted } from '../puzzles/file-tools.js';
import { printable } from '../results/printable.js';
import { placeOf } from '../results/wording.js';
import { fileAt, noSuchFile } from './argument.js';
import { computeHere } from './compute/here.js';
import { Seen } from './compute/repeats.js';
import { inJson } from './load-task.js';
import { inputFor } from './operation.js';
import { EXIT_FAILURE, type Shell, UsageError, write } from './shell.js';
import type { Task } from './task.js';

export interface DedupeFlags {
  threads: number;
  against?: string[];
  againstField?: string;
}

export function earlierFlags(): Option[] {
  return [
    new Option(
      '--against <file>',
      'Also drop the puzzles that this file has. It may be repeated.',
    ).argParser((file: string, others: string[] = []) => [...others, file]),
    new Option('--against-field <path>', 'The column or key of the puzzle in those files.'),
  ];
}

/** Reads the files of `--against`. A puzzle that cannot be read is named, and fails the run at its end. */
export async function puzzlesOfEarlier(
  { against = [], againstField, threads }: DedupeFlags,
  { operation, options, style, writer, boards }: Task,
  shell: Shell,
): Promise<Seen> {
  if (againstField !== undefined && against.length === 0) {
    throw new UsageError('--against-field is for the files of --against.');
  }
  if (against.includes('-')) throw new UsageError('--against takes a file, not standard input.');
  // An earlier file need not have the input's columns.
  const task = inJson({
    operation,
    options,
    style,
    writer,
    boards,
    choice: { boardField: againstField },
  });
  const seen = new Seen();
  for (const file of against) {
    for await (const result of fingerprintsIn(file, task, threads, shell)) {
      if ('answer' in result) seen.earlierLike(result, result.answer.fingerprint, file);
      else {
        shell.exitCode = EXIT_FAILURE;
        const place = placeOf({ ...result, file });
        await write(shell.stderr, `gridproof: ${place}: ${printable(detailOf(result.error))}\n`);
      }
    }
  }
  return seen;
}

async function* fingerprintsIn(
  file: string,
  task: Task,
  threads: number,
  shell: Shell,
): AsyncGenerator<Result<Fingerprinted>> {
  const found = await fileAt(file);
  if (!found) throw noSuchFile(file);
  // A list of what has been published starts out empty, but so does a failed export.
  if (found.isFile() && found.size === 0) {
    return write(shell.stderr, `gridproof: warning: ${printable(file)} is empty.\n`);
  }
  try {
    const { batches } = await inputFor(task, file, shell);
    for await (const { text } of computeHere(task, batches, threads)) {
      yield* resultsIn(text) as Result<Fingerprinted>[];
    }
  } catch (cause) {
    throw new Error(
      `${printable(file)}: ${detailOf(problemOf(cause) ?? { detail: (cause as Error).message })}`,
      { cause },
    );
  }
}

/** An earlier file has a flag of its own to name the field of its puzzles. */
function detailOf({
  detail,
  option,
  fields = [],
}: Pick<Problem, 'detail' | 'option' | 'fields'>): string {
  if (option !== 'boardField') return detail;
  const names = fields.map((field) => JSON.stringify(field)).join(', ');
  return `It is not clear which field holds the puzzle. Name one of ${names} with --against-field.`;
}
