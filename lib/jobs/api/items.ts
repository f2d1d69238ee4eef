import pMap from 'p-map';
import { fieldsOf, type Item } from '../../operations/items.js';
import { ProblemError } from '../../operations/problem.js';
import { fitsOnPage, PageRoom } from '../../operations/reply-size.js';
import { readChunk } from '../chunks/items-file.js';
import type { JobServices } from '../services.js';
import { paths } from '../state/paths.js';
import { type JobRow, optionsOf } from '../state/rows.js';
import { endOf, entryOf, linesOf, readablePieces } from './results.js';

/** Each file may have 4 MB. */
const PARALLEL_READS = 4;

/** The results with these indexes, each with its request, as JSON: as many as fit a reply. */
export async function itemsAt(
  services: JobServices,
  job: JobRow,
  indexes: number[],
): Promise<string[]> {
  const results = await resultsAt(services, job, indexes);
  const items = await inputAt(services, job, indexes);
  const options = optionsOf(job);
  const lines: string[] = [];
  const room = new PageRoom();
  for (const index of indexes) {
    const item = items.get(index);
    const input =
      item && 'request' in item ? { request: fieldsOf(item, options) } : { text: item?.text };
    const line = withInput(results.get(index) as string, input);
    if (!room.takes(line)) break;
    lines.push(line);
  }
  return lines;
}

/** If only one of the two fits, it is the result: the caller has the request already. */
function withInput(entry: string, input: object): string {
  const whole = JSON.stringify({ ...JSON.parse(entry), ...input });
  return fitsOnPage(whole) ? whole : entry;
}

async function resultsAt(
  services: JobServices,
  job: JobRow,
  indexes: number[],
): Promise<Map<number, string>> {
  const pieces = await readablePieces(services, job);
  const wanted = indexes.map((index) => {
    const piece = pieces.find((each) => each.firstIndex <= index && index < endOf(each));
    if (piece) return piece;
    throw new ProblemError('not_found', `indexes: the job has no result ${index}.`);
  });
  const results = new Map<number, string>();
  await pMap(
    new Set(wanted),
    async (piece) => {
      for await (const [index, line] of linesOf(services.files, [piece], 0)) {
        if (indexes.includes(index)) results.set(index, entryOf(line));
      }
    },
    { concurrency: PARALLEL_READS },
  );
  return results;
}

/** From the chunks that the workers read. Those of one long count hold no items. */
async function inputAt(
  { table, files }: JobServices,
  { id, plan }: JobRow,
  indexes: number[],
): Promise<Map<number, Item | undefined>> {
  const found = new Map<number, Item | undefined>();
  if (!plan || plan.sharedCount) return found;
  await pMap(
    await table.chunks({ id, plan }),
    async ({ chunk, firstIndex, cursor }) => {
      const own = indexes.filter((index) => firstIndex <= index && index < firstIndex + cursor);
      if (own.length === 0) return;
      const { items } = await readChunk(files, paths.chunk(id, plan.attempt, chunk));
      for (const index of own) found.set(index, items[index - firstIndex]);
    },
    { concurrency: PARALLEL_READS },
  );
  return found;
}
