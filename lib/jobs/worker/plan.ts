import { pMapIterable } from 'p-map';
import { type Item, openItem, type Result } from '../../operations/items.js';
import { MAX_JOB_TIMEOUT_MS } from '../../operations/limits.js';
import type { Operation } from '../../operations/operation.js';
import { ProblemError, problemOf } from '../../operations/problem.js';
import { runUnlessStopped } from '../../operations/run.js';
import { findOperation } from '../../puzzles/index.js';
import { deadlineIn } from '../../search/deadline.js';
import { readChunk } from '../chunks/items-file.js';
import { planSharedCount } from '../chunks/parts.js';
import type { JobServices } from '../services.js';
import { endJob, endWithResult, overrunOf } from '../state/end.js';
import { newAttempt, paths } from '../state/paths.js';
import { computeLeftMs, type JobRow, optionsOf, type Plan } from '../state/rows.js';
import { cutIntoChunks, SAMPLE_MS } from './cutting.js';
import { type Findings, readInput } from './input.js';
import { charge, type Meter } from './meter.js';

const PARALLEL_WRITES = 3;

/** Reads a job's input once, into chunk files. Gives the job as it is afterwards. */
export async function planJob(
  services: JobServices,
  job: JobRow,
  meter: Meter,
): Promise<JobRow | undefined> {
  const { table, settings, now } = services;
  const findings: Findings = { reading: { keep: job.choice?.keep } };
  try {
    const planned = await makePlan(services, job, meter, findings).finally(() =>
      charge(services, job.id, meter),
    );
    if (planned && 'index' in planned) {
      const { reading, fields, ...result } = planned;
      return await endWithResult(services, job, result, { reading, fields });
    }
    const adopted = planned && (await table.adoptPlan(job.id, planned, now() + settings.resendMs));
    return adopted ?? (await table.job(job.id));
  } catch (thrown) {
    const error = problemOf(thrown);
    if (!error) throw thrown;
    // The watcher has called the reading off, and the job ends for its reason.
    if (meter.isOver() && !(await stillWanted(services, job, meter))) return table.job(job.id);
    // A small job is read with a low limit, since a small file may unpack to a large one.
    if (error.code === 'over_limit' && job.isSmall) return table.moveToBulk(job.id);
    return endJob(services, job, { state: 'failed', error, fields: findings.fields });
  }
}

/** A plan; or the result of a single count that needs none; or nothing if planning was called off. */
async function makePlan(
  services: JobServices,
  job: JobRow,
  meter: Meter,
  findings: Findings,
): Promise<Plan | (Result & Pick<Plan, 'reading' | 'fields'>) | undefined> {
  const operation = await findOperation(job.kind, job.operation);
  const plan = await writeChunks(services, job, operation, meter, findings);
  if (plan?.items !== 1 || !operation.split) return plan;
  const { items } = await readChunk(services.files, paths.chunk(job.id, plan.attempt, 0));
  const shared = await planSharedCount(services, job, operation, items[0] as Item);
  return shared ? { ...shared, reading: plan.reading, fields: plan.fields } : plan;
}

async function writeChunks(
  services: JobServices,
  job: JobRow,
  operation: Operation,
  meter: Meter,
  findings: Findings,
): Promise<Plan | undefined> {
  const { files, settings } = services;
  const plan: Plan = { attempt: newAttempt(), chunks: 0, items: 0 };
  const millisecondsFor = (item: Item): number =>
    timeToAnswer(operation, optionsOf(job), item) ?? settings.chunkMs;
  const written = pMapIterable(
    cutIntoChunks(
      readInput(services, job, operation, findings, { hasPassed: () => meter.isOver() }),
      millisecondsFor,
      settings,
    ),
    async (cut, chunk) => {
      await files.write(paths.chunk(job.id, plan.attempt, chunk), cut.content());
      return cut.count;
    },
    { concurrency: PARALLEL_WRITES },
  );

  let latest: JobRow | undefined = job;
  for await (const count of written) {
    if (plan.chunks > 0) latest = await stillWanted(services, latest, meter);
    if (!latest) return undefined;
    plan.chunks++;
    plan.items += count;
  }
  if (plan.items === 0)
    throw new ProblemError('unreadable', 'The file is empty: it holds no puzzle.');
  const { reading, fields } = findings;
  return { ...plan, fields, reading: Object.values(reading).some(Boolean) ? reading : undefined };
}

/**
 * Reading a gigabyte is spending too, so a planner charges its job now and then, as a worker does.
 * Undefined if the job has ended or overrun, or if another worker has planned it.
 */
async function stillWanted(
  services: JobServices,
  known: JobRow,
  meter: Meter,
): Promise<JobRow | undefined> {
  const isDue = meter.unchargedMs() >= Math.min(services.settings.stepMs, computeLeftMs(known));
  if (!isDue && !meter.isOver()) return known;
  const job = await charge(services, known.id, meter);
  if (!job || job.plan) return undefined;
  const overrun = overrunOf(services, job);
  if (overrun) await endJob(services, job, overrun);
  return overrun ? undefined : job;
}

function timeToAnswer(operation: Operation, options: object, item: Item): number | undefined {
  const started = performance.now();
  try {
    const question = openItem(operation, item, options, MAX_JOB_TIMEOUT_MS);
    if ('puzzle' in question && !runUnlessStopped(question, deadlineIn(SAMPLE_MS)))
      return undefined;
  } catch {
    // A fault of ours belongs in this item's result, where its worker will put it.
  }
  return performance.now() - started;
}
