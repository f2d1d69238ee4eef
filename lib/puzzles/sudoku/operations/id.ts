import { sha256Hex } from '../../../operations/sha256.js';
import { BLANK, type SudokuBoard } from '../board.js';
import { unlabelled } from '../rules/fields.js';
import { MAX_SIZE } from '../ruleset.js';

const ZERO = '0'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);

// Joining the values into a string would cost more than solving an easy puzzle.
const text = new Uint8Array('sudoku/12x12/'.length + 3 * MAX_SIZE ** 2);

/** The SHA-256 of `sudoku/3x3/5,3,0,…`: the box shape, then every value, then a variant's rules. */
export function sudokuId({ ruleset, cells }: SudokuBoard): string {
  const heading = `sudoku/${ruleset.box[0]}x${ruleset.box[1]}/`;
  let length = 0;
  while (length < heading.length) text[length] = heading.charCodeAt(length++);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell] ?? BLANK;
    if (value >= 10) text[length++] = ZERO + Math.floor(value / 10);
    text[length++] = ZERO + (value < 10 ? value : value % 10);
    text[length++] = COMMA;
  }
  const board = text.subarray(0, length - 1);
  const rules = ruleset.variant?.rules.map(unlabelled);
  if (!rules) return sha256Hex(board);
  return sha256Hex(`${Reflect.apply(String.fromCharCode, null, board)}/${JSON.stringify(rules)}`);
}
