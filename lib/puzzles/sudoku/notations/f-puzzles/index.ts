import { InputError } from '../../../../input/input-error.js';
import { partsNamed, withUnread } from '../../../text/found.js';
import { type Notation, type SpelledSudoku, type SudokuOptions, spelled } from '../notation.js';
import { isBoxless } from '../sizes.js';
import { importSudokuMaker, isSudokuMaker } from '../sudoku-maker/index.js';
import { importSudokuPad, isSudokuPad, unzipped } from '../sudoku-pad/index.js';
import { unpack } from './payload.js';
import { importSudoku } from './read/puzzle.js';
import { withoutPayload } from './read/refusals.js';
import { isFPuzzles, isLink, parametersOf, payloadOf } from './recognition.js';

export { isFPuzzles, isImport, isLink, isWholeImport } from './recognition.js';

/** How SudokuPad shows a puzzle, and what sites add to count their visitors. */
const HARMLESS_PARAMETER = /^(?:setting-|utm_)/;

export const fPuzzlesJson: Notation<unknown> = { fits: isFPuzzles, read: imported };

/** A link that holds its puzzle, in the format of f-puzzles, SudokuPad or SudokuMaker, or the bare payload of one. */
export const longLink: Notation = {
  fits: (word) => payloadOf(word) !== undefined,
  read(link, options, open) {
    const puzzle = unpack(payloadOf(link) ?? '', unzipped);
    const board = isSudokuPad(puzzle)
      ? importSudokuPad(puzzle, options)
      : isSudokuMaker(puzzle)
        ? importSudokuMaker(puzzle, options, open)
        : imported(puzzle, options);
    const names = parametersOf(link).filter((name) => !HARMLESS_PARAMETER.test(name));
    if (names.length === 0) return board;
    return {
      ...board,
      unread: withUnread(board.unread, { parts: partsNamed('parameter', names) }),
    };
  },
};

/** It is known only to be refused with its cause. */
export const shortLink: Notation = {
  fits: isLink,
  read(link) {
    throw withoutPayload(link);
  },
};

function imported(json: unknown, { box, symbols }: SudokuOptions): SpelledSudoku {
  const board = importSudoku(json);
  if (box && !isBoxless(box) && String(box) !== String(board.ruleset.box)) {
    throw new InputError('invalid_board', `The link has regions of its own, which are not "box".`);
  }
  return spelled(board, symbols);
}
