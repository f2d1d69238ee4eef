import { Command } from 'commander';
import { type ApiFlags, apiFlag } from './api-flag.js';
import { namedService } from './service.js';
import type { Shell } from './shell.js';

export function mcpCommand(shell: Shell): Command {
  return new Command('mcp')
    .description('Serve the Model Context Protocol on standard input and output, for AI agents')
    .addOption(apiFlag('Have a service do the work'))
    .action(async (flags: ApiFlags) => {
      const service = namedService(flags, shell);
      const { serveOnStreams } = await import('../local/mcp.js');
      await serveOnStreams(shell, service);
    });
}
