import type { PuzzleKind } from '../kind.js';

export const queensKind = {
  name: 'queens',
  title: 'N-Queens',
  summary: 'Empty and partly filled boards.',
  inputFields: ['board', 'n'],
  argumentHelp: 'N for an empty board, a file of boards, a board itself, or - for standard input.',
  boards: async () => (await import('./boards.js')).queensBoards,
  operations: {
    validate: async () => (await import('./operations/basics.js')).validateQueens,
    solve: async () => (await import('./operations/basics.js')).solveQueens,
    count: async () => (await import('./operations/basics.js')).countQueens,
    solutions: async () => (await import('./operations/basics.js')).listQueens,
    check: async () => (await import('./operations/basics.js')).checkQueens,
    describe: async () => (await import('./operations/describe.js')).describeQueens,
    grade: async () => (await import('./operations/grade.js')).gradeQueens,
    generate: async () => (await import('./operations/generate.js')).generateQueens,
    draw: async () => (await import('./operations/draw.js')).drawQueens,
  },
} as const satisfies PuzzleKind;
