import Papa from 'papaparse';
import { quote } from '../../input/quote.js';
import { type Result, resultsIn } from '../../operations/items.js';
import type { WholeRow } from '../../records/options.js';
import { withoutFormulas } from '../../results/csv.js';
import { printable, printableLines } from '../../results/printable.js';
import { placeOf } from '../../results/wording.js';
import type { Fields } from '../flags.js';
import { inJson } from '../load-task.js';
import type { Task } from '../task.js';
import { complaintAbout, type Report, reportWith } from './report.js';

type Entries = WholeRow['entries'];

/** A bar is a Markdown table's, which is written as plain CSV. */
const KEPT_SEPARATORS = [',', ';', '\t'];
/** These start as a formula does, but run nothing: a number, and text kept from being rounded. */
const HARMLESS = /^\s*(?:[+-]\d+(?:[.,]\d+)?|="[\w. ]*")$/;

export async function* reportsOfRows(
  task: Task,
  compute: (task: Task) => AsyncIterable<Report>,
): AsyncGenerator<Report> {
  const rows = new RowWriter(task);
  for await (const { text } of compute(inJson(task))) yield rows.reportOn(resultsIn(text));
}

/** Writes the input's own rows again. The first one settles the format and a table's columns. */
export class RowWriter {
  private layout: { names: string[]; separator: string | undefined } | undefined;

  constructor(private readonly task: Task) {}

  reportOn(results: Result[]): Report {
    const { task } = this;
    let [text, remarks] = ['', ''];
    for (const result of results) {
      if ('error' in result) continue;
      const answer = result.answer as Fields;
      const { entries, separator } = result.kept as WholeRow;
      text += this.lineOf(
        withAnswer(entries, answer, task.operation.output?.addedToRows),
        separator,
        result,
      );
      if (answer.rating === null) remarks += complaintAbout(result, `not rated: ${answer.status}`);
    }
    // As with plain lines, the rows have no room for what went wrong.
    const report = reportWith(
      text,
      { ...task, style: { ...task.style, format: 'plain' } },
      results.map((result) => ({ result, request: task.options })),
    );
    return { ...report, complaints: report.complaints + remarks };
  }

  private lineOf(entries: Entries, own: string | undefined, result: Result): string {
    const isFirst = !this.layout;
    this.layout ??= { names: entries.map(([name]) => name), separator: this.separatorFor(own) };
    const { names, separator } = this.layout;
    if (!separator) return printableLines(`${JSON.stringify(Object.fromEntries(entries))}\n`);

    const stray = entries.find(([name]) => !names.includes(name));
    if (stray) {
      throw new Error(
        `${placeOf(result)}: The field ${quote(stray[0])} has no column, since the first row lacks it. Use --json.`,
      );
    }
    const values = new Map(entries);
    const cells = names.map((name) => values.get(name));
    const rows = (isFirst ? [names, cells] : [cells]).map((row) => row.map(cellOf));
    return `${Papa.unparse(rows, { delimiter: separator, newline: '\n' })}\n`;
  }

  /** Undefined for JSON Lines. */
  private separatorFor(own: string | undefined): string | undefined {
    const { format } = this.task.style;
    if (format === 'csv') return ',';
    if (format === 'json' || own === undefined) return undefined;
    return KEPT_SEPARATORS.includes(own) ? own : ',';
  }
}

/**
 * A rating that gridproof wrote, which `exact` shows, is renewed in place. Any other field with one
 * of these names is the user's own, and is renamed as `--keep` would.
 */
function withAnswer(entries: Entries, answer: Fields, added: string[] = []): Entries {
  const isRated = entries.some(([name]) => name === 'exact');
  const isInTheWay = (name: string): boolean => !isRated && added.includes(name.toLowerCase());
  const row = new Map(
    entries.map(([name, value]) => [isInTheWay(name) ? `kept.${name}` : name, value]),
  );
  for (const name of added) row.set(name, answer[name]);
  return [...row];
}

function cellOf(value: unknown): unknown {
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
  if (typeof text !== 'string') return text;
  // A note keeps its line breaks. To a spreadsheet with another separator, each starts a cell.
  const safe = (line: string): string => withoutFormulas(printable(line));
  return HARMLESS.test(text) ? printable(text) : text.split('\n').map(safe).join('\n');
}
