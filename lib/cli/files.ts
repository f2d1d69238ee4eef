import { Command } from 'commander';
import { type Operation, takesField } from '../operations/operation.js';
import { ABOUT_FIELDS } from '../puzzles/about.js';
import { computeHere } from './compute/here.js';
import { markRepeats } from './compute/repeats.js';
import { type DedupeFlags, earlierFlags, puzzlesOfEarlier } from './earlier.js';
import { choiceFlags, splitChoice } from './field-flags.js';
import { fieldFlags, threadsFlag } from './flags.js';
import type { Input } from './input.js';
import { loadTask } from './load-task.js';
import { inputArgument, inputFor, sharedOptions } from './operation.js';
import { printReports } from './output/print.js';
import type { Report } from './output/report.js';
import { styleFlags, styleOf } from './output/style.js';
import type { Shell } from './shell.js';
import type { Task } from './task.js';

const DEDUPE_HELP = `
The first of each puzzle goes to standard output, and standard error says which line repeats which.
With --json or --csv every puzzle is listed, and "repeats" names the first like it.
With --keep-all the rows that are left are printed whole.

Example:
  gridproof dedupe new.csv --against book1.csv --against book2.txt --keep-all > fresh.csv`;

export function convertCommand(convert: Operation, shell: Shell): Command {
  return fileCommand(convert, shell, (task, { batches }) => computeHere(task, batches, 1));
}

export function dedupeCommand(dedupe: Operation, shell: Shell): Command {
  const command = fileCommand(dedupe, shell, async function* (task, { batches }, flags) {
    const seen = await puzzlesOfEarlier(flags, task, shell);
    yield* markRepeats(task, seen, (asJson) => computeHere(asJson, batches, flags.threads));
  });
  for (const flag of [...earlierFlags(), threadsFlag()]) command.addOption(flag);
  return command.addHelpText('after', DEDUPE_HELP);
}

/** Its output is a file of puzzles, so it prints plain lines even to a terminal. */
function fileCommand(
  operation: Operation,
  shell: Shell,
  reportsOf: (task: Task, input: Input, flags: DedupeFlags) => AsyncIterable<Report>,
): Command {
  const command = new Command(operation.name)
    .description(operation.summary)
    .addArgument(inputArgument(operation.kind));
  const own = fieldFlags(operation).flatMap((flag) => {
    if (!ABOUT_FIELDS.some((name) => name === flag.name()))
      return flag.name() === 'no-cache' ? [] : flag;
    // A line of cells has no room for words.
    return takesField(operation, 'link') ? flag.implies({ link: true }) : [];
  });
  for (const flag of [...own, ...choiceFlags(operation), ...styleFlags()]) command.addOption(flag);

  return command.action(async (argument, flags) => {
    const { json, csv, plain, draw, keepAll, threads, against, againstField, ...rest } = flags;
    const { choice, others } = splitChoice(operation, rest);
    const style = styleOf({ json, csv, plain, draw }, shell, 'plain');
    const options = await sharedOptions(operation, others);
    const task = await loadTask({ operation, options, choice, style, keepsAll: keepAll });
    const input = await inputFor(task, argument, shell);
    await printReports(
      task,
      reportsOf(task, input, { threads, against, againstField }),
      input,
      shell,
    );
  });
}
