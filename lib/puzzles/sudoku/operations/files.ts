import * as z from 'zod';
import { InputError } from '../../../input/input-error.js';
import { aboutOfAnyLength } from '../../../operations/common/about.js';
import { idSchema } from '../../../operations/common/puzzle.js';
import type { Status } from '../../../operations/common/verdict.js';
import { defineOperation, type Unnamed } from '../../../operations/operation.js';
import { outcomeOf } from '../../../operations/run.js';
import type { Deadline } from '../../../search/deadline.js';
import { type FileTools, fingerprinted } from '../../file-tools.js';
import type { Cells } from '../board.js';
import { hasCanonicalForm } from '../canonical/index.js';
import { usualSymbols } from '../notations/alphabet.js';
import { linkOf } from '../notations/f-puzzles/write/puzzle.js';
import { isBoxless } from '../notations/sizes.js';
import { writeSudoku } from '../notations/write.js';
import { fingerprintOf } from './canonical.js';
import { drawSudoku } from './draw.js';
import { figureOf } from './figure.js';
import { proveUnique } from './logic.js';
import { openSudoku } from './open.js';
import type { SudokuPuzzle } from './puzzle.js';
import { EXAMPLE_BOARD, type SudokuRequest, sudokuRequest, writtenSudoku } from './schemas.js';

/** A file that was written for another operation may hold other fields. They do not matter here. */
const request = sudokuRequest.strip();

const worded = request.extend(aboutOfAnyLength);

const converted = z.object({ id: idSchema, board: writtenSudoku, ...aboutOfAnyLength });

function rewritten(
  { board }: SudokuPuzzle,
  { as: shape = 'line', link }: SudokuRequest & { link?: boolean },
  solution?: Cells,
): Unnamed<z.infer<typeof converted>> {
  const { ruleset, about } = board;
  const { size, variant, box } = ruleset;
  const symbols = usualSymbols(size);
  if (link || solution) return { board: linkOf(board, solution), ...about };
  // A line cannot hold a variant's rules. JSON can hold the few that a link cannot.
  if (variant) {
    const linked = outcomeOf(() => linkOf(board));
    if ('answer' in linked) return { board: linked.answer, ...about };
    const line = writeSudoku(board.cells, { shape: 'line', symbols });
    const fields = { board: line, rules: variant.written, box: isBoxless(box) ? undefined : box };
    return { board: JSON.stringify({ ...fields, ...about }), ...about };
  }
  return { board: writeSudoku(board.cells, { shape, symbols }), ...about };
}

const NO_ONE_SOLUTION: Record<Exclude<Status, 'unique'>, string> = {
  multiple: 'it has more than one',
  unsolvable: 'it has none',
  invalid: 'its givens break its rules',
  undecided: 'it was not proved to have only one in time (see --timeout-ms)',
};

/** Any other solution would make SudokuPad turn down a player who is right. */
function onlySolutionOf(puzzle: SudokuPuzzle, deadline: Deadline): Cells {
  const { status, solved } = proveUnique(puzzle, deadline);
  if (solved) return solved.solution;
  const cause = NO_ONE_SOLUTION[status as keyof typeof NO_ONE_SOLUTION];
  throw new InputError('invalid_board', `The link cannot carry the puzzle's solution: ${cause}.`);
}

const convert = defineOperation(
  { kind: 'sudoku', name: 'convert' },
  {
    summary: 'Rewrite a file of any format as one puzzle a line',
    example: { board: EXAMPLE_BOARD },
    request: worded.extend({
      link: z
        .boolean()
        .optional()
        .describe('Print each puzzle as a SudokuPad link, as variants always are.'),
      withSolution: z
        .boolean()
        .optional()
        .describe('Put the solution into the link, so that SudokuPad can check the player.'),
    }),
    answer: converted,
    output: { isFileOfPuzzles: true, respells: true },
    open: openSudoku,
    run: ({ puzzle, request: fields }, deadline) =>
      rewritten(puzzle, fields, fields.withSolution ? onlySolutionOf(puzzle, deadline) : undefined),
  },
);

const dedupe = defineOperation(
  { kind: 'sudoku', name: 'dedupe' },
  {
    summary: 'Drop repeated puzzles, and disguised copies of classic ones up to 9×9',
    example: { board: EXAMPLE_BOARD },
    request: worded,
    answer: converted.extend(fingerprinted.shape),
    output: { isFileOfPuzzles: true, respells: true, addedToRows: [], hasListedRemarks: true },
    open: openSudoku,
    run({ puzzle, request: fields }) {
      const written = rewritten(puzzle, fields);
      return hasCanonicalForm(puzzle.board.ruleset)
        ? { ...written, fingerprint: fingerprintOf(puzzle.board), repeats: null }
        : { ...written, fingerprint: puzzle.id, repeats: null, byIdAlone: true as const };
    },
  },
);

export const sudokuFiles: FileTools = {
  convert,
  dedupe,
  print: { ...drawSudoku, name: 'print', request: worded },
  figureOf,
};
