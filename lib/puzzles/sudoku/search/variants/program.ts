import { wordsOf } from '../../../../search/embedded-wasm.js';
import { combinationsOf } from '../../constraints/combinations.js';
import type { Ruleset } from '../../ruleset.js';
import { type Arena, inVectors } from './arena.js';
import { CHOICES_PER_UNIT, GUESS_BYTES, Kind, Program, TOTALS } from './layout.js';
import { reasoningFor } from './reasoning.js';
import { ALL_ONES, kernelMask, RecordWriter } from './records.js';

/** Beyond a cell's row, column and box, each constraint on it counts as so many dead ends. */
const BLAME_PER_CONSTRAINT = 5;

export interface Loaded {
  /** The address of the grid that a search starts from. */
  root: number;
  /** Where the blame goes, and what it starts from. */
  blame: number;
  firstBlame: Float32Array;
  /** Whether a sum has no cell left, and yet a total. */
  isImpossible: boolean;
}

/** Writes a ruleset into the kernel's memory, and its `Program` at the address `header`. */
export function loadProgram(arena: Arena, header: number, ruleset: Ruleset): Loaded {
  const { size, cellCount } = ruleset;
  const reasoning = reasoningFor(ruleset);
  const entries = new RecordWriter(arena, reasoning).all();
  const gridBytes = inVectors(2 * cellCount);
  const setBytes = inVectors(entries.length / 8);

  const peers = arena.reserve(cellCount * gridBytes);
  const watchers = arena.reserve(cellCount * setBytes);
  const { bytes, halves } = arena;
  reasoning.peersOf.forEach((own, cell) => {
    const start = (peers + cell * gridBytes) / 2;
    for (const peer of own) halves[start + peer] = ALL_ONES;
  });
  const unitCount = reasoning.units.length;
  const firstBlame = new Float32Array(cellCount + CHOICES_PER_UNIT * unitCount)
    .fill(1)
    .fill(1 - 3 * BLAME_PER_CONSTRAINT, 0, cellCount);
  entries.forEach(({ watched }, index) => {
    for (const cell of watched) firstBlame[cell]! += BLAME_PER_CONSTRAINT;
    for (const cell of watched)
      bytes[watchers + cell * setBytes + (index >> 3)]! |= 1 << (index & 7);
  });

  const { sets, starts } = combinationTable(size);
  const root = arena.reserve(gridBytes);
  const blame = arena.reserve(firstBlame.byteLength);
  const fields = wordsOf(Program, {
    size,
    cellCount,
    gridBytes,
    setBytes,
    firstUnit: entries.findIndex(({ kind }) => kind === Kind.Unit),
    unitCount,
    records: arena.addWords(entries.map(({ address }) => address)),
    watched: arena.addWords(
      entries.map(({ watched }) => arena.addWords([watched.length, ...watched])),
    ),
    peers,
    watchers,
    combinations: arena.addHalves(sets),
    combinationStarts: arena.addWords(starts),
    due: arena.reserve(setBytes),
    dueInTrial: arena.reserve(setBytes),
    blame,
    root,
    stack: arena.reserve(cellCount * (gridBytes + GUESS_BYTES), false),
  });
  arena.words.set(fields, header / 4);
  return {
    root,
    blame,
    firstBlame,
    isImpossible: reasoning.sums.some(({ cells, total }) => cells.length === 0 && total !== 0),
  };
}

const combinationTables = new Map<number, { sets: Uint16Array; starts: Int32Array }>();

/** All sets of values, so that those of one size and of a range of totals stand together. */
function combinationTable(size: number): { sets: Uint16Array; starts: Int32Array } {
  const known = combinationTables.get(size);
  if (known) return known;
  const sets: number[] = [];
  const starts = new Int32Array((size + 1) * TOTALS).map((_, at) => {
    const start = sets.length;
    for (const set of combinationsOf(size, Math.floor(at / TOTALS), at % TOTALS))
      sets.push(kernelMask(set));
    return start;
  });
  const table = { sets: Uint16Array.from(sets), starts };
  combinationTables.set(size, table);
  return table;
}
