import type { Fields } from '../input/fields.js';
import { outcomeOf } from '../operations/run.js';
import { boxShapesOf } from '../puzzles/sudoku/notations/f-puzzles/geometry.js';
import { linkOf } from '../puzzles/sudoku/notations/f-puzzles/write/puzzle.js';
import { openSudoku } from '../puzzles/sudoku/operations/open.js';
import type { SudokuRequest } from '../puzzles/sudoku/operations/schemas.js';

const SIZES_WITH_BOXES = [6, 8, 10, 12, 14, 15, 16];

export function hasRules(answer: object): boolean {
  const { board, rules } = answer as Fields;
  return board !== undefined && Array.isArray(rules) && rules.length > 0;
}

/**
 * Makes one field of an answer's `board` and `rules`, for formats that have room for no more: a
 * link, or else JSON, which every command reads too.
 */
export function withRulesInBoard(answer: object, { box, symbols }: Fields = {}): object {
  if (!hasRules(answer)) return answer;
  const { id, board, rules } = answer as Fields;
  // A job's results do not tell the shape of its boxes, but only the right one gives this id.
  for (const shape of [box, ...SIZES_WITH_BOXES.flatMap(boxShapesOf)]) {
    const link = outcomeOf(() => {
      const puzzle = openSudoku({ board, rules, box: shape, symbols } as SudokuRequest);
      return puzzle.id === id ? linkOf(puzzle.board) : undefined;
    });
    if ('answer' in link && link.answer) return { ...answer, board: link.answer };
  }
  return { ...answer, board: JSON.stringify({ board, rules, box, symbols }) };
}
