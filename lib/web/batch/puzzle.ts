import type { Kind } from '../../client/index.js';
import type { Fields } from '../../input/fields.js';
import { readQueens } from '../../puzzles/queens/notations/index.js';
import { linkOf } from '../../puzzles/sudoku/notations/f-puzzles/write/puzzle.js';
import { writeLine } from '../../puzzles/sudoku/notations/line.js';
import { readPuzzle } from '../../puzzles/sudoku/read.js';
import { formatCount, plural } from '../message.js';
import { MAX_PLAYABLE, queryOfPosition } from '../queens/position.js';
import { squareName } from '../square.js';
import { gameOf, rowsOfMap } from '../stars/game.js';
import { queryOfPuzzle } from '../stars/link.js';

/** A request's puzzle in a table, and the address that opens it on its board if one can. */
export interface ShownPuzzle {
  text: string;
  isVariant?: boolean;
  link?: string;
}

const SHOWN: Partial<Record<Kind, (request: Fields) => ShownPuzzle>> = {
  sudoku: sudokuOf,
  queens: queensOf,
  stars: starsOf,
};

export function puzzleOf(kind: Kind, request: Fields): ShownPuzzle {
  try {
    return SHOWN[kind]?.(request) ?? { text: textOf(request) };
  } catch {
    // The row's own error says what is wrong with it.
    return { text: textOf(request.regions ?? request.board ?? request.n ?? request) };
  }
}

export function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

function sudokuOf(request: Fields): ShownPuzzle {
  const puzzle = readPuzzle(request);
  const { variant, box } = puzzle.ruleset;
  const { symbols } = puzzle.spelling;
  const text = writeLine(puzzle.cells, symbols);
  const query: Record<string, string> = variant
    ? { board: variantText(puzzle, request) }
    : { board: text, box: box.join('x'), symbols };
  // The board would show a part of the puzzle as if it were all.
  if (puzzle.unread && !request.skipUnread) Object.assign(query, { board: textOf(request.board) });
  return { text, isVariant: Boolean(variant), link: `#sudoku?${new URLSearchParams(query)}` };
}

/** Its f-puzzles link, or JSON if no link can hold its rules. Every reader of boards takes both. */
function variantText(puzzle: ReturnType<typeof readPuzzle>, request: Fields): string {
  try {
    return linkOf(puzzle);
  } catch {
    const { board, rules, size, box, symbols } = request;
    return JSON.stringify({ board, rules, size, box, symbols });
  }
}

function queensOf({ board, n: size }: Fields): ShownPuzzle {
  const position = board === undefined ? { n: size as number, queens: [] } : readQueens(board);
  const { n, queens } = position;
  const isPlayable = n <= MAX_PLAYABLE || queens.length === 0;
  const placed = isPlayable ? queens.map(squareName).join(' ') : plural(queens.length, 'queen');
  return {
    text: `n = ${formatCount(n)}${placed && `: ${placed}`}`,
    link: isPlayable ? `#queens?${queryOfPosition(position)}` : undefined,
  };
}

function starsOf(request: Fields): ShownPuzzle {
  const game = gameOf({ ...request, attempt: undefined });
  return { text: rowsOfMap(game).join('/'), link: `#stars?${queryOfPuzzle(game)}` };
}
