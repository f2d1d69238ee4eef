import { Connection } from '../client/connection.js';
import { type Client, type ClientOptions, createClient } from '../client/index.js';
import { type ApiFlags, urlOfService } from './api-flag.js';
import { type Shell, UsageError } from './shell.js';

export function namedClient(flags: ApiFlags, shell: Shell): Client | undefined {
  return connected(flags, shell, createClient);
}

export function namedService(flags: ApiFlags, shell: Shell): Connection | undefined {
  return connected(flags, shell, (options) => new Connection(options));
}

function connected<Link>(
  flags: ApiFlags,
  shell: Shell,
  connect: (options: ClientOptions) => Link,
): Link | undefined {
  const url = urlOfService(flags, shell);
  if (!url) return undefined;
  try {
    return connect({ url, key: shell.env.GRIDPROOF_KEY });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function requiredClient(flags: ApiFlags, shell: Shell): Client {
  const client = namedClient(flags, shell);
  if (client) return client;
  throw new UsageError(
    'Name a service with --api URL or GRIDPROOF_API. "gridproof serve" runs one on this machine.',
  );
}
