import { DEFAULT_RETENTION_DAYS, JOB_LIFETIME_HOURS } from '../aws/names.js';
import type { Telemetry } from '../aws/telemetry.js';
import { MAX_JOB_ITEMS, MAX_UPLOAD_BYTES } from '../operations/limits.js';
import type { KeyUsage } from '../store/key-usage.js';
import type { PuzzleStore } from '../store/puzzle-store.js';
import type { TaskQueue } from './aws/queue.js';
import type { Files } from './state/files.js';
import type { JobTable } from './state/job-table.js';

const SECOND = 1_000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const defaultSettings = {
  /** How long a job may stay open. */
  lifetimeMs: JOB_LIFETIME_HOURS * HOUR,
  /** How long an ended job and its files are kept. */
  retentionMs: DEFAULT_RETENTION_DAYS * 24 * HOUR,
  /** How long a job may show no progress before its messages are sent again. */
  resendMs: 10 * MINUTE,
  /** The pause before a failed message comes again. It doubles with each delivery. */
  firstRetrySeconds: 4,
  /** How long a worker computes between saving its progress and looking for a cancel. */
  stepMs: 2 * SECOND,
  /** After so long without a charge, as inside a long item, a worker's watcher makes one. */
  watchMs: 2.5 * SECOND,
  /** A job's compute goes to its key's usage in lots of this size, and the rest at its end. */
  billingLotMs: 3 * SECOND,
  /**
   * How long a worker stays with one chunk. An express turn cuts even one item short. A bulk turn
   * ends just before the next sweep, which sends what is left.
   */
  turnMs: { express: 2 * SECOND, bulk: 50 * SECOND },
  /** A chunk holds about this much work, but no more items than spread its calls thin enough. */
  chunkMs: 2 * SECOND,
  maxChunkItems: 10_000,
  /** It may have more, up to this share of all before it. That saves calls where the workers are few. */
  chunkGrowth: 0,
  /** How many workers can share one count. */
  countChunks: 64,
  /** Up to these, a job starts in the express lane. */
  maxSmallBytes: 1024 ** 2,
  maxSmallCount: 10_000,
  maxItems: MAX_JOB_ITEMS,
  maxUploadBytes: MAX_UPLOAD_BYTES,
  maxResultBytes: 10 * 1024 ** 3,
  /** A CSV repeats fields in each row, and so can be many times the size of the results. */
  maxDownloadBytes: 100 * 1024 ** 3,
  /** S3 allows a file 10,000 parts. */
  downloadPartBytes: 10.25 * 1024 ** 2,
  /** What the API can put together itself while a caller waits. */
  maxInlineDownloadBytes: 16 * 1024 ** 2,
  /** How long a worker can still be at a job that was deleted: Lambda's longest run. */
  lingerMs: 16 * MINUTE,
  /** The pauses between the rounds of a notice. */
  noticePausesMs: [
    5 * SECOND,
    20 * SECOND,
    MINUTE,
    5 * MINUTE,
    30 * MINUTE,
    2 * HOUR,
    5 * HOUR,
    10 * HOUR,
    24 * HOUR,
  ],
  /** How long a round may take before it is taken for lost: all that its function has. */
  noticeMs: MINUTE,
  /** Standard Webhooks advises 15 to 30 seconds. */
  webhookTimeoutMs: 20 * SECOND,
  /** Only for a server on the caller's own machine. */
  postsToLoopback: false,
};

export type JobSettings = typeof defaultSettings;

/** No caller waits on a worker, and an hour's count is worth waiting for the store. */
export const STORE_PATIENCE_MS = 5 * SECOND;

/** All that the job protocol works with. */
export interface JobServices {
  table: JobTable;
  queue: TaskQueue;
  files: Files;
  puzzles: PuzzleStore;
  usage: KeyUsage;
  telemetry: Telemetry;
  settings: JobSettings;
  now(): number;
}
