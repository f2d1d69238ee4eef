import type { Square } from '../../operations/common/puzzle.js';
import { drawMarks } from '../../puzzles/sudoku/drawing/terminal.js';
import { readPuzzle } from '../../puzzles/sudoku/read.js';
import { hasRules, withRulesInBoard } from '../../results/links.js';
import { printable } from '../../results/printable.js';
import { boardLine, keptText, placeOf } from '../../results/wording.js';
import type { Fields } from '../flags.js';
import type { Task } from '../task.js';
import type { Entry } from './entry.js';
import { viewOf } from './views.js';

/** In a drawing, whatever is neither space nor frame. */
const CELL_MARK = /[^\s─-╿]/gu;

const PAINTS = { fault: '\x1b[1;31m', given: '\x1b[1m', found: '\x1b[36m', blank: '\x1b[2m' };
const NO_PAINT = '\x1b[0m';

/** Results for people: boards drawn, and the rest in words. */
export function drawingsOf(task: Task, entries: Entry[]): string {
  return entries.map((entry) => drawEntry(task, entry)).join('');
}

function drawEntry(task: Task, { result, request, isLaterPage }: Entry): string {
  const kept = Object.values(result.kept ?? {}).map(keptText);
  const place = isLaterPage ? '' : [placeOf(result), ...kept].filter(Boolean).join(', ');
  if ('error' in result) return labelled(place, `error: ${printable(result.error.detail)}`);

  const { lines, drawing, faults = [] } = viewOf(task.operation, result.answer);
  const boards = drawing?.boards ?? (faults.length > 0 ? [request.board] : []);
  const caption = (drawing ? [drawing.caption].flat().map(printable) : lines).join('\n');
  const heading = labelled(place, isLaterPage ? '' : caption);
  const marks = drawing?.marks;
  const gap = result.index > 0 && (boards.length > 0 || marks) && !isLaterPage ? '\n' : '';
  if (marks) return `${gap}${heading}${drawMarks(marks, readPuzzle(request).ruleset.box)}\n`;
  if (hasRules(result.answer)) return gap + heading + drawMadeVariant(task, result.answer, request);
  return gap + heading + boards.map((board) => `${draw(task, board, request, faults)}\n`).join('');
}

/** A drawing shows no cages or lines, so the link to play it follows. */
function drawMadeVariant(task: Task, answer: object, { box, symbols }: Fields): string {
  const { board, rules } = answer as Fields;
  const { board: link } = withRulesInBoard(answer, { box, symbols }) as Fields;
  return `${draw(task, board, { board, rules, box, symbols }, [])}\n${boardLine(link)}\n`;
}

function labelled(place: string, text: string): string {
  const parts = [place, text].filter(Boolean);
  return parts.length > 0 ? `${parts.join(text.includes('\n') ? ':\n' : ': ')}\n` : '';
}

function draw(task: Task, board: unknown, request: Fields, faults: Square[]): string {
  const isRespelled = task.operation.output?.respells;
  const drawing = task.boards.draw(board, isRespelled ? { box: request.box } : request);
  if (!drawing) return boardLine(board);
  if (!task.style.hasColours) return drawing.text;

  const hasGivens =
    (request.board ?? request.rules ?? request.regions) !== undefined && !isRespelled;
  const givens = hasGivens ? task.boards.draw(request.board, request) : drawing;
  const faulty = new Set(faults.map(({ row, column }) => row * drawing.size + column));
  const paintOf = (cell: number): string => {
    if (faulty.has(cell)) return PAINTS.fault;
    if (!drawing.isFilled(cell)) return PAINTS.blank;
    return givens?.isFilled(cell) ? PAINTS.given : PAINTS.found;
  };
  let cell = 0;
  return drawing.text.replace(CELL_MARK, (mark) => paintOf(cell++) + mark + NO_PAINT);
}
