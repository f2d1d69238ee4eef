import { resolve } from 'node:path';
import { build, type InputOptions, type OutputOptions } from 'rolldown';

/** By its name, the sources that go into one file with all they import, unless an earlier file has that. */
export type Packs = Record<string, string[]>;

/**
 * Bundles ES modules for Node, and gives the paths of their sources. What is imported on demand stays
 * out of the files that a start reads. Each file costs Node most of a millisecond, so what is nearly
 * always needed together is packed together.
 */
export async function bundleForNode(
  input: InputOptions,
  output: OutputOptions,
  packs: Packs,
): Promise<string[]> {
  const groups = Object.entries(packs).map(([name, paths]) => ({
    name,
    test: (id: string) => paths.some((path) => resolve(path) === id),
  }));
  const bundle = await build({
    ...input,
    platform: 'node',
    transform: { target: 'node20' },
    // The AWS SDK's ES modules can be pruned, and its CommonJS cannot.
    resolve: { mainFields: ['module', 'main'] },
    // English is imported both ways on purpose, and the AWS SDK's imports form a circle.
    checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
    preserveEntrySignatures: 'allow-extension',
    // Node decodes and parses a file faster if it is all ASCII.
    output: {
      ...output,
      format: 'esm',
      charset: 'ascii',
      comments: false,
      codeSplitting: { groups },
    },
  });
  return bundle.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
