export class MissingFileError extends Error {
  constructor(path: string) {
    super(`There is no file ${path}.`);
  }
}

/** The draft has been finished or discarded, or does not hold the parts that it should. */
export class LostDraftError extends Error {}

/** A file that is written part by part, and that any worker can go on with. It is plain data. */
export interface Draft {
  path: string;
  id: string;
  /** What the store gave for each part. */
  receipts: string[];
  bytes: number;
}

/** Where jobs keep their files: S3 in the cloud, a folder on one machine. */
export interface Files {
  /** The file appears whole or not at all. */
  write(path: string, content: string | Uint8Array): Promise<void>;
  beginDraft(path: string): Promise<Draft>;
  /** Puts a part after those of `draft`, over any that was there. All but the last need 5 MiB. */
  extendDraft(draft: Draft, content: Uint8Array): Promise<Draft>;
  /** Makes the file appear. This and `extendDraft` may reject with a LostDraftError. */
  finishDraft(draft: Draft): Promise<void>;
  /** No such draft is no error, and a file that was finished stays. */
  discardDraft(draft: Draft): Promise<void>;
  /** Rejects with a MissingFileError if there is no such file. */
  read(path: string): Promise<AsyncIterable<Uint8Array>>;
  sizeOf(path: string): Promise<number | undefined>;
  /** Removes one file, or with a final `/` all that is under it. Nothing there is no error. */
  remove(path: string): Promise<void>;
  /** Links that need no key. They may be relative to the API. */
  uploadUrl(path: string, seconds: number): Promise<string>;
  downloadUrl(path: string, seconds: number, fileName: string): Promise<string>;
}

export const JSON_LINES = 'application/jsonl; charset=utf-8';
export const CSV = 'text/csv; charset=utf-8';

/** The headers of a download. Its name may come from a user, so it is sent encoded. */
export function downloadHeaders(fileName: string): { type: string; disposition: string } {
  const safeName = fileName.replace(/[^\p{L}\p{M}\p{N} ._-]|^\./gu, '_');
  const plainName = safeName.replace(/[^ -~]/gu, '_');
  const fullName =
    plainName === safeName ? '' : `; filename*=UTF-8''${encodeURIComponent(safeName)}`;
  return {
    type: fileName.endsWith('.csv') ? CSV : JSON_LINES,
    disposition: `attachment; filename="${plainName}"${fullName}`,
  };
}

/** Node's own `buffer` goes by way of a Blob, and so copies each byte more than once. */
export async function readBytes(files: Files, path: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of await files.read(path)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readText(files: Files, path: string): Promise<string> {
  return (await readBytes(files, path)).toString();
}

export async function readJson<Content>(files: Files, path: string): Promise<Content> {
  return JSON.parse(await readText(files, path));
}
