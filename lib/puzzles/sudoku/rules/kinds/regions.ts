import { inGroupsOf } from '../../../../input/groups.js';
import { message } from '../../../../words/message.js';
import type { Canvas } from '../canvas.js';
import { defineRule } from '../kind.js';
import { regionMap } from '../shapes.js';

const LABELS = '123456789ABCDEFG';

/** A map may be laid out in rows. */
export function labelsOf(map: string): string[] {
  return [...map.replace(/\s/g, '')];
}

export const regions = defineRule('regions', {
  meaning: 'The `map` has one character for each cell. The regions replace the boxes.',
  shape: regionMap,
  normal(rule, canvas) {
    const map = checkedMap(rule.map, canvas);
    const first = canvas.rules.find((other) => other.type === rule.type) as typeof rule;
    if (checkedMap(first.map, canvas) !== map) canvas.refuse('a board has only one map of regions');
    const { unitsOf, box } = canvas.classic;
    const isBoxes = box[0] > 1 && map === relabelled(unitsOf.map(([, , unit]) => unit));
    return isBoxes ? [] : [{ type: rule.type, map }];
  },
  compile: ({ map }, { size }) =>
    Array.from({ length: size }, (_, region) => ({
      kind: 'unit',
      role: 'box',
      name: message('unit.region', { number: region + 1 }),
      cells: [...map].map((_, cell) => cell).filter((cell) => map[cell] === LABELS[region]),
    })),
  states: ({ map }, size) => ({
    rows: inGroupsOf(size, [...map.replace(/\s/g, '')])
      .map((row) => row.join(''))
      .join(' / '),
  }),
  look: { form: 'regions' },
  // A link has these in its grid.
  link: { isKnown: true, says: 'The outlined regions replace the boxes.', entries: () => [] },
});

function checkedMap(map: string, canvas: Canvas): string {
  const { size } = canvas;
  const labels = labelsOf(map);
  if (labels.length !== size ** 2) {
    canvas.refuse(`the map has ${labels.length} cells, but the board has ${size ** 2}`);
  }
  for (const label of new Set(labels)) {
    const { length } = labels.filter((each) => each === label);
    const [first] = canvas.names([labels.indexOf(label)]);
    if (length !== size) canvas.refuse(`the region at ${first} has ${length} cells, not ${size}`);
  }
  return relabelled(labels);
}

/** In the order in which the regions first appear. */
function relabelled(labels: readonly unknown[]): string {
  const order = [...new Set(labels)];
  return labels.map((label) => LABELS[order.indexOf(label)]).join('');
}
