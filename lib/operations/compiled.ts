import * as z from 'zod';
import type { Operation } from './operation.js';

const compiledOf = new WeakMap<Operation, Operation>();

/** The same operation, for many requests. It checks each far faster, but takes milliseconds to set up. */
export function compiled(operation: Operation): Operation {
  const known = compiledOf.get(operation) ?? {
    ...operation,
    request: z.compile(operation.request),
  };
  compiledOf.set(operation, known);
  return known;
}
