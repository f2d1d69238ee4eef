import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SQSClient } from '@aws-sdk/client-sqs';
import { localTelemetry } from '../aws/telemetry.js';
import { TaskQueue } from '../jobs/aws/queue.js';
import { RowTable } from '../jobs/aws/row-table.js';
import {
  defaultSettings,
  type JobServices,
  type JobSettings,
  STORE_PATIENCE_MS,
} from '../jobs/services.js';
import { JobTable } from '../jobs/state/job-table.js';
import type { QueueName } from '../jobs/state/tasks.js';
import { KeyTable } from '../store/key-table.js';
import { KeyUsage } from '../store/key-usage.js';
import { PuzzleStore } from '../store/puzzle-store.js';
import { PuzzleTable } from '../store/puzzle-table.js';
import { FolderFiles } from './folder-files.js';
import { clientConfig } from './loopback.js';

/** Here the sweep is quick to come round, so short turns cost little. */
export const localSettings: JobSettings = {
  ...defaultSettings,
  chunkGrowth: 1 / 4,
  stepMs: 1_000,
  turnMs: { express: 2_000, bulk: 5_000 },
  firstRetrySeconds: 0.25,
  watchMs: 1_250,
  lingerMs: 60_000,
  postsToLoopback: true,
};

/** Where the parts of local mode are. It is plain data, so that each thread can connect for itself. */
export interface Addresses {
  databaseUrl: string;
  queuesUrl: string;
  queueUrls: Record<QueueName | 'deadLetters', string>;
  filesFolder: string;
  settings: JobSettings;
}

export interface LocalServices extends JobServices {
  files: FolderFiles;
  keys: KeyTable;
  dynamo: DynamoDBClient;
  sqs: SQSClient;
}

export function sqsClient(endpoint: string): SQSClient {
  return new SQSClient({ ...clientConfig(endpoint), useQueueUrlAsEndpoint: false });
}

export function connect(addresses: Addresses): LocalServices {
  const dynamo = new DynamoDBClient(clientConfig(addresses.databaseUrl));
  const sqs = sqsClient(addresses.queuesUrl);
  const telemetry = localTelemetry();
  return {
    table: new JobTable(new RowTable(dynamo, 'jobs')),
    queue: new TaskQueue(sqs, addresses.queueUrls),
    files: new FolderFiles(addresses.filesFolder),
    puzzles: new PuzzleStore(new PuzzleTable(dynamo, 'puzzles'), telemetry, STORE_PATIENCE_MS),
    keys: new KeyTable(dynamo, 'keys'),
    usage: new KeyUsage(dynamo, 'usage'),
    telemetry,
    settings: addresses.settings,
    now: Date.now,
    dynamo,
    sqs,
  };
}
