import type { Problem } from '../../operations/problem.js';
import type { CountGoal } from '../../operations/shared-count.js';
import type { Kind } from '../../puzzles/index.js';
import type { FieldChoice, Reading } from '../../records/choice.js';
import type { Part } from '../../search/search.js';
import type { DownloadFormat, Job } from '../schemas.js';

/**
 * The version of the rows, and of the files that they point to. 2 adds optional fields and a phase,
 * and 3 adds groups of chunks, ledgers, assemblies and packed boards in a chunk's file.
 */
export const FORMAT = 3;

/** The `dueAt` of a row whose message has not been sent. */
export const UNSENT = 0;

/** What both kinds of row have, so that one rule keeps either from being forgotten. */
export interface Scheduled {
  /** Rises with each advance. A write holds only if this is still what its writer saw. */
  step: number;
  /** Once this has passed on all its rows, a job's messages are taken for lost and sent again. */
  dueAt: number;
}

export type Source =
  | { type: 'items'; file: string; count: number }
  | { type: 'file' | 'upload'; file: string }
  | { type: 'seeds'; count: number };

export interface Plan {
  /** Names the chunk files of the attempt that counts. */
  attempt: string;
  chunks: number;
  /** How many groups the chunks are dealt into. Absent before format 3, which had one. */
  groups?: number;
  items: number;
  /** Absent if there was nothing to decide. */
  reading?: Reading;
  fields?: string[];
  /** Present if the job is one count, whose chunks hold parts of the search instead of items. */
  sharedCount?: SharedCount;
}

export interface SharedCount extends CountGoal {
  parts: number;
  /** The item's label, as JSON for the same reason as a job's options. */
  label: string;
}

export interface Ending {
  state: 'succeeded' | 'failed' | 'cancelled' | 'expired';
  error?: Problem;
  /** Of a file that was refused, and so has no plan to hold them. */
  fields?: string[];
}

/** How far a job has come. */
export type Tally = Pick<Job, 'counts' | 'progress' | 'countSoFar' | 'reading' | 'fields'>;

/** What the workers of one group of chunks have done. Every worker reads every ledger of its job. */
export interface Ledger {
  group?: number;
  spentMs?: number;
  resultBytes?: number;
  /** Noted just after a chunk's own row says so, to save reading all those rows at each step. */
  finishedChunks?: Set<number>;
  isOverQuota?: boolean;
  /** A hint that the job has ended or been deleted, or is about to. Its row tells. */
  isEnding?: boolean;
}

/** As a ledger, it holds the sums once the job has ended, and all that was spent before format 3. */
export interface JobRow extends Scheduled, Ledger {
  id: string;
  owner: string;
  createdAt: number;
  name?: string;
  /** The key that its compute is counted against, with its quota at the submission. */
  key?: { id: string; computeSecondsPerDay?: number };
  /** When its phase ends, an open job expires, a notice is due again, and an ended job is removed. */
  phase: 'open' | 'announcing' | 'ended';
  phaseEndsAt: number;
  /** Of the whole request, to tell a repeat from another use of its idempotency key. */
  digest: string;
  kind: Kind;
  operation: string;
  /** As JSON, because DynamoDB cannot hold every number and name that JSON can. */
  options: string;
  source: Source;
  /** Absent if no field was named. */
  choice?: FieldChoice;
  /** Whether it is planned, and gets its first turn, in the express lane. */
  isSmall: boolean;
  maxComputeSeconds: number;
  /** Rows of their own, which are read with that of an open job. */
  ledgers?: Ledger[];
  plan?: Plan;
  end?: End;
  notice?: Notice;
  webhook?: Delivery;
  deletedAt?: number;
  /** The files with all results, once they have been put together. */
  download?: string;
  csvDownload?: string;
  /** The formats in which they would be more than a file may hold. */
  tooLarge?: Set<DownloadFormat>;
}

export const DOWNLOAD_PATHS = { jsonl: 'download', csv: 'csvDownload' } as const;

/** How far the announcing of a job's end has come. */
export interface Notice {
  /** Those begun, so that rounds that never finish come to an end too. */
  rounds: number;
  isPublished: boolean;
}

export interface Delivery {
  url: string;
  /** Kept only while it is pending. */
  secret?: string;
  state: 'pending' | 'delivered' | 'failed';
  attempts: number;
  lastAttemptAt?: number;
  lastError?: string;
  /** What the receiver's last `Retry-After` asked for. */
  notBefore?: number;
}

/** Frozen, so that a worker's late write changes nothing that a caller has seen. */
export interface End extends Ending {
  at: number;
  /** Absent in format 1, whose jobs go straight to their last phase. */
  removeAt?: number;
  tally: Tally;
  /** The file that lists the pieces of the results; absent if there are none. */
  manifest?: string;
}

export type PlannedJob = JobRow & { plan: Plan };

/** A chunk has no row until its first advance. Until then, its job's `dueAt` stands for it. */
export interface ChunkRow extends Scheduled {
  chunk: number;
  /** How many of its items, or parts of a count, are done. */
  cursor: number;
  isFinished: boolean;
  /** The index in the job of its first item. */
  firstIndex: number;
  errors: number;
  /** Its results so far. Tuples, because there may be one for each item and a row holds 400 KB. */
  pieces: [attempt: string, count: number, bytes: number][];
  /** Of a shared count: the solutions found, and what is left of the part at the cursor. */
  count: number;
  rest: Part[];
}

export function unstartedChunk(chunk: number): ChunkRow {
  const progress = { cursor: 0, isFinished: false, errors: 0, pieces: [], count: 0, rest: [] };
  return { chunk, step: 0, dueAt: UNSENT, firstIndex: 0, ...progress };
}

export function isPlanned(job: JobRow): job is PlannedJob {
  return job.plan !== undefined;
}

/** Of a job that has ended. */
export function removalOf({ deletedAt, end, phaseEndsAt }: JobRow): number {
  return deletedAt ?? end?.removeAt ?? phaseEndsAt;
}

/** A job whose time is up is gone at once, although the sweep may take a while to remove it. */
export function isKept(job: JobRow, now: number): boolean {
  return !job.deletedAt && (!job.end || now < removalOf(job));
}

export function optionsOf(job: JobRow): Record<string, unknown> {
  return JSON.parse(job.options);
}

/** The sum of a job's ledgers. */
export function spendingOf(job: JobRow): Required<Omit<Ledger, 'group' | 'finishedChunks'>> {
  const all = [job, ...(job.ledgers ?? [])];
  return {
    spentMs: all.reduce((total, { spentMs = 0 }) => total + spentMs, 0),
    resultBytes: all.reduce((total, { resultBytes = 0 }) => total + resultBytes, 0),
    isOverQuota: all.some(({ isOverQuota }) => isOverQuota),
    isEnding: all.some(({ isEnding }) => isEnding),
  };
}

export function finishedChunksOf(job: JobRow): Set<number> {
  return new Set([job, ...(job.ledgers ?? [])].flatMap((row) => [...(row.finishedChunks ?? [])]));
}

export function computeLeftMs(job: JobRow): number {
  return job.maxComputeSeconds * 1_000 - spendingOf(job).spentMs;
}
