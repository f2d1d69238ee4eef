import type { PuzzleKind } from '../kind.js';

export const sudokuKind = {
  name: 'sudoku',
  title: 'Sudoku',
  summary: 'Boards from 4×4 to 25×25.',
  inputFields: ['board'],
  argumentHelp:
    'A file of puzzles in any usual format, a board or a link itself, or - for standard input.',
  boards: async () => (await import('./boards.js')).sudokuBoards,
  files: async () => (await import('./operations/files.js')).sudokuFiles,
  operations: {
    validate: async () => (await import('./operations/basics.js')).validateSudoku,
    solve: async () => (await import('./operations/basics.js')).solveSudoku,
    count: async () => (await import('./operations/basics.js')).countSudoku,
    solutions: async () => (await import('./operations/basics.js')).listSudoku,
    check: async () => (await import('./operations/check.js')).checkSudoku,
    describe: async () => (await import('./operations/describe.js')).describeSudoku,
    grade: async () => (await import('./operations/grade.js')).gradeSudoku,
    rate: async () => (await import('./operations/rate.js')).rateSudoku,
    candidates: async () => (await import('./operations/candidates.js')).candidatesSudoku,
    hint: async () => (await import('./operations/hint.js')).hintSudoku,
    explain: async () => (await import('./operations/explain.js')).explainSudoku,
    diagnose: async () => (await import('./operations/diagnose.js')).diagnoseSudoku,
    generate: async () => (await import('./operations/generate.js')).generateSudoku,
    canonical: async () => (await import('./operations/canonical.js')).canonicalSudoku,
    draw: async () => (await import('./operations/draw.js')).drawSudoku,
  },
} as const satisfies PuzzleKind;
