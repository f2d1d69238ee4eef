import { expect, test } from 'vitest';
import { compiled } from '../../lib/operations/compiled.js';
import { parseRequest } from '../../lib/operations/request.js';
import { outcomeOf } from '../../lib/operations/run.js';
import { kinds, operationsOf } from '../../lib/puzzles/index.js';

const ODD_VALUES = [undefined, null, -1, 1.5, 3, 1e99, '', 'line', true, [], [2, 3], {}];

test('a compiled operation takes and refuses the same requests, in the same words', async () => {
  for (const operation of await operationsOf(...kinds)) {
    const requests = [...Object.keys(operation.request.shape), 'unknown'].flatMap((name) =>
      ODD_VALUES.map((value) => ({ ...operation.example, [name]: value })),
    );
    const outcomesOf = (each) =>
      [...requests, ...ODD_VALUES].map((request) =>
        outcomeOf(() => parseRequest(each, request, 9)),
      );
    expect(outcomesOf(compiled(operation))).toStrictEqual(outcomesOf(operation));
  }
});
