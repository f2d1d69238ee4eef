import type { PuzzleKind } from '../kind.js';

export const starsKind = {
  name: 'stars',
  title: 'Star Battle',
  summary: 'Star Battle, and queens with coloured regions, from 4×4 to 25×25.',
  inputFields: ['regions'],
  argumentHelp: 'A file of maps of regions, a map or a puzz.link link, or - for standard input.',
  boards: async () => (await import('./boards.js')).starsBoards,
  files: async () => (await import('./operations/files.js')).starsFiles,
  operations: {
    validate: async () => (await import('./operations/basics.js')).validateStars,
    solve: async () => (await import('./operations/basics.js')).solveStars,
    count: async () => (await import('./operations/basics.js')).countStars,
    solutions: async () => (await import('./operations/basics.js')).listStars,
    check: async () => (await import('./operations/basics.js')).checkStars,
    describe: async () => (await import('./operations/describe.js')).describeStars,
    grade: async () => (await import('./operations/grade.js')).gradeStars,
    rate: async () => (await import('./operations/rate.js')).rateStars,
    hint: async () => (await import('./operations/steps.js')).hintStars,
    explain: async () => (await import('./operations/steps.js')).explainStars,
    generate: async () => (await import('./operations/generate.js')).generateStars,
    draw: async () => (await import('./operations/draw.js')).drawStars,
  },
} as const satisfies PuzzleKind;
