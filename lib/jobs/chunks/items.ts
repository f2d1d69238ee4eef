import { compiled } from '../../operations/compiled.js';
import { type Item, openItem, resultOf } from '../../operations/items.js';
import { MAX_JOB_TIMEOUT_MS } from '../../operations/limits.js';
import type { Operation } from '../../operations/operation.js';
import { problem } from '../../operations/problem.js';
import type { Question } from '../../operations/question.js';
import { type Outcome, runUnlessStopped } from '../../operations/run.js';
import { findOperation } from '../../puzzles/index.js';
import { type Deadline, deadlineIn } from '../../search/deadline.js';
import { usesStore } from '../../store/puzzle-store.js';
import { loadLanguagesOf } from '../../words/languages.js';
import type { JobServices } from '../services.js';
import { newAttempt, paths } from '../state/paths.js';
import { piecesOfChunks } from '../state/pieces.js';
import { optionsOf, type PlannedJob } from '../state/rows.js';
import { type ChunkItem, readChunk } from './items-file.js';
import { areAllFinished, type ChunkKind, type Step, sumOf } from './kind.js';
import { TextBytes } from './text-bytes.js';

/** A write to the store costs as much as this much computing, so quicker answers pass it by. */
const WORTH_STORING_MS = 30;

/** A page of results is read from whole pieces. */
const MAX_PIECE_CHARACTERS = 4_000_000;

export const chunksOfItems: ChunkKind = {
  stepOf,
  tally(plan, chunks) {
    const done = sumOf(chunks, 'cursor');
    const counts = { total: plan.items, done, errors: sumOf(chunks, 'errors') };
    return { counts, progress: done / plan.items };
  },
  isComplete: areAllFinished,
  mayEndEarly: () => false,
  async harvest(_services, { id, plan }, chunks) {
    return { tally: this.tally(plan, chunks), pieces: piecesOfChunks(id, chunks) };
  },
};

/** A step answers items in order, into one more piece of the results. */
async function stepOf(services: JobServices, job: PlannedJob, chunk: number): Promise<Step> {
  const { files } = services;
  const path = paths.chunk(job.id, job.plan.attempt, chunk);
  const { firstIndex, items } = await readChunk(files, path);
  const operation = compiled(await findOperation(job.kind, job.operation));
  const answer = answererFor(services, job, operation);
  await loadLanguagesOf([
    optionsOf(job),
    ...items.map((item) => 'request' in item && item.request),
  ]);

  return async (from, { pause, stop }) => {
    let { cursor, errors } = from;
    const lines = new TextBytes();
    for (const item of items.slice(cursor)) {
      const answering = answer(item, stop);
      const outcome = answering instanceof Promise ? await answering : answering;
      if (!outcome) break;
      lines.add(`${JSON.stringify(resultOf(firstIndex + cursor++, item, outcome))}\n`);
      if ('error' in outcome) errors++;
      if (lines.characters >= MAX_PIECE_CHARACTERS || pause.hasPassed()) break;
    }
    if (cursor === from.cursor) return from;

    const attempt = newAttempt();
    const content = lines.bytes();
    await files.write(paths.piece(job.id, attempt, firstIndex + from.cursor), content);
    const pieces = [...from.pieces];
    pieces.push([attempt, cursor - from.cursor, content.length]);
    return { ...from, firstIndex, cursor, errors, pieces, isFinished: cursor === items.length };
  };
}

/** Undefined for an item that was stopped; it will be started again. */
type Answering = Outcome | undefined | Promise<Outcome | undefined>;

/** A quick item gets no promise, since waiting for a million of them shows. */
function answererFor(
  { puzzles, telemetry }: JobServices,
  job: PlannedJob,
  operation: Operation,
): (item: ChunkItem, stop: Deadline) => Answering {
  const options = optionsOf(job);
  /** Slow items come in runs, and a quick try at each would only be thrown away. */
  let wasSlow = false;

  const throughStore = async (question: Question, stop: Deadline): Promise<Outcome | undefined> => {
    const recalled = await puzzles.recall(question, job.owner);
    if (recalled.cache === 'hit') return recalled;
    const worthwhile = deadlineIn(WORTH_STORING_MS);
    const outcome = runUnlessStopped(question, stop);
    wasSlow = worthwhile.hasPassed();
    if (recalled.cache === 'miss' && outcome && 'answer' in outcome) {
      await puzzles.remember(question, job.owner, outcome.answer);
    }
    return outcome;
  };

  // One item that trips a fault of ours must not cost the caller all the others.
  const failure = ({ line }: Item, error: unknown): Outcome => {
    telemetry.log.error('An item failed', { jobId: job.id, line, error });
    return { error: problem('internal', 'The service failed on this item.') };
  };

  return (item, stop) => {
    try {
      const question = openItem(operation, item, options, MAX_JOB_TIMEOUT_MS);
      if ('error' in question) return question;
      if (!usesStore(question)) return runUnlessStopped(question, stop);
      const mayBeQuick = !item.isSlow && !wasSlow;
      const quick = mayBeQuick && runUnlessStopped(question, deadlineIn(WORTH_STORING_MS));
      return quick || throughStore(question, stop).catch((error) => failure(item, error));
    } catch (error) {
      return failure(item, error);
    }
  };
}
