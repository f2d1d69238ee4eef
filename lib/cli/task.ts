import type { Operation } from '../operations/operation.js';
import type { Boards } from '../puzzles/boards.js';
import type { FieldChoice } from '../records/choice.js';
import type { Fields } from './flags.js';
import type { Entry } from './output/entry.js';
import type { Style } from './output/style.js';

/** What a run does with each item of its input. */
export interface Task {
  operation: Operation;
  /** The fields that all items share. An item's own fields win. */
  options: Fields;
  style: Style;
  writer: Writer;
  boards: Boards;
  /** The input's own fields that are named. */
  choice?: FieldChoice;
  /** Whether the input's own rows are printed, in place of results. */
  keepsAll?: boolean;
  /** The kept fields by which grades are broken down. */
  by?: string[];
  /** Each k for which the totals of grades give pass@k. */
  passAt?: number[];
}

/** How results are set out in one format. */
export interface Writer {
  headerOf?(task: Task): string;
  textOf(task: Task, entries: Entry[]): string;
}
