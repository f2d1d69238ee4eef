import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import type { FileTools } from '../../puzzles/file-tools.js';
import { printable } from '../../results/printable.js';
import { loadLanguagesOf } from '../../words/languages.js';
import { messageNamed } from '../../words/message.js';
import { wordsFor } from '../../words/words.js';
import { choiceFlags, splitChoice } from '../field-flags.js';
import { asUsage, type Fields, fieldFlags } from '../flags.js';
import { loadTask } from '../load-task.js';
import { inputArgument, inputFor, sharedOptions } from '../operation.js';
import { styleOf } from '../output/style.js';
import { type Shell, UsageError } from '../shell.js';
import { chaptersOf } from './chapters.js';
import { checkOutputs, writeSvgs } from './files.js';
import { type BookFlags, bookFlags, settingsOf } from './flags.js';
import { LEVEL_FIELDS } from './levels.js';
import { readPuzzles } from './puzzles.js';

/** They do nothing here, or are the book's and not each puzzle's. */
const IDLE_FLAGS = ['as', 'no-cache', 'attempt-field', 'title', 'author'];

const HELP = `
Every puzzle must have exactly one solution. If one has not, or cannot be read, its line is named
and nothing is written.`;

export function printCommand(files: FileTools, shell: Shell): Command {
  const { print: printing } = files;
  const command = new Command(printing.name)
    .description('Set puzzles for print: a PDF book with solutions, or an SVG file for each')
    .addArgument(inputArgument(printing.kind));
  const forInput = [...fieldFlags(printing), ...choiceFlags(printing)].filter(
    (flag) => !IDLE_FLAGS.includes(flag.name()),
  );
  for (const flag of [...bookFlags(), ...forInput]) command.addOption(flag);
  return command.addHelpText('after', HELP).action((argument, given) => {
    const names = forInput.map((flag) => flag.attributeName());
    const fields = Object.fromEntries(names.map((name) => [name, given[name]]));
    return print(files, argument, given, fields, shell);
  });
}

/** `fields` are the flags that say how the input is read. */
async function print(
  files: FileTools,
  argument: string | undefined,
  flags: BookFlags,
  fields: Fields,
  shell: Shell,
): Promise<void> {
  const { print: printing } = files;
  const { output, svg, levelField, chapterField, chapters: by } = flags;
  if (!output && !svg) throw new UsageError('Give --output book.pdf, --svg FOLDER, or both.');
  await checkOutputs(argument, output, svg);
  const keep = [fields.keep, levelField, chapterField].join();
  const { choice, others } = splitChoice(printing, { ...fields, keep });
  const task = await loadTask({
    operation: printing,
    options: await sharedOptions(printing, others),
    choice: { ...choice, keepMatching: LEVEL_FIELDS },
    style: styleOf({}, shell, 'plain'),
  });
  await loadLanguagesOf([flags]);
  const words = asUsage(() => wordsFor(flags.locale));

  // The PDF library is loaded only here.
  const settings = settingsOf(flags, words, words.say(messageNamed(`book.${printing.kind}`)));
  const book = output ? await (await import('./book.js')).openBook(settings, files) : undefined;
  const input = await inputFor(task, argument, shell);
  const levels = by === 'level' || (flags.levels && book !== undefined);
  const wanted = { words, levels, levelField, chapterField, about: flags.about };
  const puzzles = await readPuzzles(files, input, task.options, wanted, shell);
  const chapters = chaptersOf(puzzles, chapterField ? 'field' : by, flags.firstNumber, words);
  const warn = (text: string, place?: string): void => {
    shell.stderr.write(`gridproof: ${place ? `${printable(place)}: ` : ''}warning: ${text}\n`);
  };
  if (output && book) await writeFile(output, await book.set(chapters, warn));
  const numbered = chapters.flatMap((chapter) => chapter.puzzles);
  if (svg) await writeSvgs(svg, numbered, flags.solutions);
}
