import { Option } from 'commander';
import type { Shell } from './shell.js';

export interface ApiFlags {
  api?: string;
}

export function apiFlag(purpose = 'The service'): Option {
  const environment = 'Also GRIDPROOF_API; the key is GRIDPROOF_KEY.';
  return new Option('--api <url>', `${purpose}. ${environment}`);
}

/** Empty if neither the flag nor the environment names a service. */
export function urlOfService({ api }: ApiFlags, { env }: Shell): string {
  return api ?? env.GRIDPROOF_API ?? '';
}
