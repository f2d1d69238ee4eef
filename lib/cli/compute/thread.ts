import { workerData } from 'piscina';
import type { CommonOptions } from '../../operations/operation.js';
import { type PackedItems, unpackItems } from '../../operations/packed-items.js';
import { findKind, findOperation } from '../../puzzles/index.js';
import { deadlineIn } from '../../search/deadline.js';
import type { Part, PartialCount, SplitCount } from '../../search/search.js';
import { loadTask, type Plan } from '../load-task.js';
import type { Task } from '../task.js';
import { readyFor, TURN_MS, type Turn, takeTurn } from './turn.js';

/** A task as plain data, which can cross threads. */
export type TaskByName = Omit<Plan, 'operation'> & {
  operation: { kind: string; name: string };
};

interface PartsOfCount {
  request: CommonOptions;
  parts: Part[];
}

/** What a thread can be asked to spend a turn on. */
export type Order = { firstIndex: number; packed: PackedItems } | PartsOfCount;

/** Called for the first order, so that a fault fails that order. One at start-up would leave it waiting. */
async function taskOf({ operation: { kind, name }, ...settings }: TaskByName): Promise<Task> {
  const isOfFiles = name === 'convert' || name === 'dedupe';
  const files = isOfFiles && (await findKind(kind).files?.());
  const operation = files ? files[name] : await findOperation(kind, name);
  return loadTask({ ...settings, operation });
}

let task: Task | undefined;
let split: SplitCount | undefined;

/** A run shares out one count at most, so the request is the same in every order. */
function countParts(
  { operation }: Task,
  { request, parts }: PartsOfCount,
): PartialCount | undefined {
  split ??= operation.split?.(operation.open(request));
  return split?.advance(parts, deadlineIn(TURN_MS));
}

export default async function carryOut(order: Order): Promise<Turn | PartialCount | undefined> {
  task ??= await taskOf(workerData);
  if ('parts' in order) return countParts(task, order);
  const batch = { firstIndex: order.firstIndex, items: unpackItems(order.packed) };
  return takeTurn(await readyFor(task, batch), batch);
}
