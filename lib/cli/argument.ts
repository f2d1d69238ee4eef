import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { MAX_BODY_BYTES } from '../operations/limits.js';
import { isNotatedWord } from '../puzzles/sudoku/notations/words.js';
import { areRuleNames } from '../puzzles/sudoku/rules/read-text.js';
import { printable } from '../results/printable.js';

/** What the cells of small boards are written with, and what stands between them. */
const CELL_MARKS = /[\d\s.,|_*xq=+-]|null/gi;
const LEAST_SHARE_OF_MARKS = 0.6;
/** From this size on, letters are values too. */
const CELLS_WITH_LETTERS = 10 * 10;

/** Undefined if there is nothing by that name. */
export async function fileAt(path: string): Promise<Stats | undefined> {
  const found = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EACCES') throw new Error(`${printable(path)} may not be read.`);
  });
  if (found?.isDirectory()) throw new Error(`${printable(path)} is a folder. Name a file in it.`);
  return found ?? undefined;
}

export function noSuchFile(path: string): Error {
  return new Error(`There is no file "${printable(path)}".`);
}

/** For what names no file. A mistyped path is called that; a mistyped board gets to hear its fault. */
export function asBoard(argument: string): string {
  const isArrayOrGrid = /^\s*[[{]|\n/.test(argument);
  const isLarge = argument.length >= CELLS_WITH_LETTERS && !/[/\\]/.test(argument);
  const marks = argument.length - argument.replace(CELL_MARKS, '').length;
  const hasExtension = /\.[a-z]{2,}$/.test(argument);
  const isSmall = marks >= argument.length * LEAST_SHARE_OF_MARKS && !hasExtension;
  if (isArrayOrGrid || isLarge || isSmall || isNotatedWord(argument)) return argument;
  throw noSuchFile(argument);
}

/** An attempt may be given as itself or as the name of a file. A reply may be any words. */
export async function attemptText(argument: string, isReply: boolean): Promise<string> {
  if (await fileAt(argument)) return textOfFile(argument);
  return isReply && !/^\S+\.[a-z]{2,}$/.test(argument) ? argument : asBoard(argument);
}

/** Pencil marks may be given as themselves or as the name of a file. */
export async function marksText(argument: string): Promise<string> {
  if (await fileAt(argument)) return textOfFile(argument);
  return asBoard(argument);
}

/** Rules may be given as themselves or as the name of a file. Their names win over a file's. */
export async function rulesText(argument: string): Promise<string> {
  if (areRuleNames(argument)) return argument;
  if (await fileAt(argument)) return (await textOfFile(argument)).trim();
  if (/^[^[{]*[./\\]/.test(argument)) throw noSuchFile(argument);
  return argument;
}

async function textOfFile(path: string): Promise<string> {
  const { decodeText } = await import('../containers/bytes.js');
  return decodeText(await readFile(path), MAX_BODY_BYTES);
}
