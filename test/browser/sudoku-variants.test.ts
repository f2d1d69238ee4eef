import { describe, expect, it } from 'vitest';
import { sudoku } from '../../lib/index.js';
import { PRINT_COLOURS } from '../../lib/puzzles/drawing/shapes.js';
import { linkOf } from '../../lib/puzzles/sudoku/notations/f-puzzles/write/puzzle.js';
import { readPuzzle } from '../../lib/puzzles/sudoku/read.js';
import { SHIPPED_LOCALES } from '../../lib/words/languages.js';
import { fPuzzle, linkTo } from '../puzzles/sudoku/f-puzzles/puzzles.js';
import {
  button,
  cell,
  choose,
  enter,
  expectAccessible,
  expectAnswer,
  expectInView,
  expectRules,
  linkWith,
  PHONE,
  paste,
  showHint,
  shownValues,
  visit,
} from './visit.js';

const BOARD = '1.....2..3......';
const THERMO = { type: 'thermo', cells: ['r1c3', 'r1c4'] };

describe('a variant', () => {
  it('is pasted as a link, drawn, played, checked, hinted and explained', async () => {
    const page = await visit('/');
    await paste(page, linkOf(readPuzzle({ board: BOARD, rules: [THERMO] })));
    await page.getByRole('region', { name: 'Rules' }).getByText('thermometer').waitFor();
    const bulb = await page.locator('.under circle').boundingBox();
    const own = await cell(page, 'r1c3').boundingBox();
    expect(bulb.x + bulb.width / 2).toBeCloseTo(own.x + own.width / 2, 0);
    expect(bulb.y + bulb.height / 2).toBeCloseTo(own.y + own.height / 2, 0);

    await cell(page, 'r1c3').press('4');
    await cell(page, 'r1c4').press('3');
    await page.reload();
    await expectAnswer(page, 'This breaks the thermometer from r1c3 to r1c4: r1c3 and r1c4.');
    await expectAccessible(page);
    await button(page, 'Check').click();
    await expectAnswer(page, '2 mistakes');
    await button(page, 'Start again').click();
    await button(page, 'Hint').click();
    await expectAnswer(page, 'Look at');
    await button(page, 'Explain').click();
    await page.getByRole('slider').press('End');
    await expect.poll(() => shownValues(page)).toBe('1234342143122143');
  });

  it('opens in spite of its prose if its givens have one solution, and keeps its words', async () => {
    const page = await visit('/');
    const givens =
      '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5...28..79';
    await paste(
      page,
      linkTo(fPuzzle(9, { title: '<b>Tea</b>', author: 'Zoë', ruleset: 'Have fun.' }, givens)),
    );
    await expect.poll(() => shownValues(page)).toBe(givens);
    await cell(page, 'r1c3').press('4');
    await page.reload();
    expect(await page.locator('.intro').innerText()).toMatch(/^<b>Tea<\/b>\s+by Zoë$/);
    await page.getByRole('region', { name: 'Rules' }).getByText('Have fun.').waitFor();
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(/^<b>Tea.*by Zoë.*Have fun\.$/s);
  });

  it('is refused if part of it cannot be read, and opens without that part on request', async () => {
    const page = await visit('/');
    const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
    const line = [{ lines: [['R1C1', 'R1C2']] }];
    await paste(page, JSON.stringify({ size: 4, grid, antiknight: true, line }));
    await page.getByText(/gridproof cannot read: line/).waitFor();
    await page.getByLabel('Open it without what cannot be read').check();
    await button(page, 'Load').click();
    await expectAnswer(page, /Part of the puzzle was passed over.*line/s);
    await expectRules(page, [{ type: 'antiKnight' }]);

    await cell(page, 'r1c1').press('1');
    await page.reload();
    await button(page, 'Solve').click();
    await expectAnswer(page, 'More than one solution');
    await expectAccessible(page);
    for (const each of [page, await visit(`/${new URL(page.url()).hash}`, PHONE)]) {
      await expectInView(each, each.getByRole('note').filter({ hasText: 'were not read' }));
      await each
        .getByRole('region', { name: 'Rules' })
        .getByText(/Not read: .*line/)
        .waitFor();
    }
  });

  it("opens from a row of Batch's results, also if no f-puzzles link can hold it", async () => {
    const page = await visit('/#batch');
    const odd = { type: 'littleKiller', cells: ['r1c2', 'r1c3'], sum: 5 };
    const lines = [THERMO, odd].map((rule) => JSON.stringify({ board: BOARD, rules: [rule] }));
    const file = {
      name: 'two.jsonl',
      mimeType: 'text/plain',
      buffer: Buffer.from(lines.join('\n')),
    };
    await page.locator('input[type="file"]').setInputFiles(file);
    for (const [at, rule] of [THERMO, odd].entries()) {
      await page.getByRole('link', { name: `Open line ${at + 1}` }).click();
      await expectRules(page, [rule]);
      expect(await shownValues(page)).toBe(BOARD);
      await page.goBack();
    }
  });

  it('is generated from a seed, and printed alone, black on white, with its rules', async () => {
    const recipe = { variant: 'killer', size: 6, level: 'easy', seed: 'monday' };
    const { rules } = await sudoku.generate(recipe);
    const page = await visit('/', { colorScheme: 'dark' });
    await page.getByLabel('Kind').selectOption('Killer');
    await page.getByLabel('Size').selectOption('6×6');
    await page.getByLabel('Level').selectOption('Easy');
    await enter(page, 'Seed', 'monday');
    await button(page, 'Generate').click();
    await expectAnswer(page, 'The seed monday makes it again');
    await expectRules(page, rules);

    await page.evaluate(() => {
      window.print = () => (document.title = 'printing');
    });
    await button(page, 'Print').click();
    expect(await page.title()).toBe('printing');
    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('body').innerText();
    expect(printed.replace(/^[\d\s]+/, '')).toMatch(/^The digits in a dashed cage[^\n]*$/);
    expect(await page.locator('.printout text[fill="#000000"]').count()).toBe(rules.length);
  });

  it('has its dots on a light board in dark mode too', async () => {
    const rules = JSON.stringify([{ type: 'whiteDot', cells: ['r1c1', 'r1c2'] }]);
    const page = await visit(linkWith({ board: BOARD, rules }), { colorScheme: 'dark' });
    const styleOf = (selector, name) =>
      page.locator(selector).evaluate((each, own) => getComputedStyle(each)[own], name);
    expect(await styleOf('.over circle', 'fill')).toBe(await styleOf('.cells', 'backgroundColor'));
    await button(page, 'Solve').click();
    expect(await styleOf('.sample.given', 'backgroundColor')).toBe(
      await styleOf('.cells', 'backgroundColor'),
    );
    await expectAccessible(page);
  });

  it("is explained in the browser's language, and then in any that is chosen", async () => {
    const puzzle = { board: BOARD, rules: [THERMO] };
    const link = linkWith({ board: BOARD, rules: JSON.stringify([THERMO]) });
    const page = await visit(link, { locale: 'de-AT' });
    const textIn = async (locale) => (await sudoku.hint({ ...puzzle, locale })).steps[0].text;
    const caption = () => page.locator('.caption ul').innerText();
    await showHint(page);
    await expectAnswer(page, await textIn('de'));
    const captions = new Set();
    for (const [index, locale] of SHIPPED_LOCALES.entries()) {
      await page.getByLabel('Language').selectOption({ index });
      await expectAnswer(page, await textIn(locale));
      captions.add(await caption());
    }
    expect(captions.size).toBe(SHIPPED_LOCALES.length);
    await page.reload();
    await expect.poll(caption).toBe([...captions].at(-1));
  });

  it('has a colour for every role of the drawing', async () => {
    const page = await visit('/');
    const names = Object.keys(PRINT_COLOURS).map((role) =>
      `--drawn-${role.replace(/[A-Z]/g, '-$&')}`.toLowerCase(),
    );
    const missing = await page
      .locator('.board')
      .evaluate(
        (board, all) => all.filter((name) => !getComputedStyle(board).getPropertyValue(name)),
        names,
      );
    expect(missing).toEqual([]);
  });
});

describe('the rule editor', () => {
  const edit = async (kind, device) => {
    const page = await visit(`/#sudoku?board=${BOARD}`, device);
    await choose(page, 'Edit rules');
    await expectAnswer(page, 'More than one solution');
    await page.getByLabel('Kind of rule').selectOption(kind);
    return page;
  };

  it('adds and removes by touch, and shows at once whether the puzzle is unique', async () => {
    const page = await edit('Thermometer', PHONE);
    await cell(page, 'r1c3').tap();
    await button(page, 'Add').tap();
    expect(await page.getByRole('alert').innerText()).toContain('at least 2 cells');
    await cell(page, 'r1c4').tap();
    await expectAccessible(page);
    await button(page, 'Add').tap();
    await expectRules(page, [THERMO]);
    await expectInView(page, page.getByRole('heading', { name: 'Exactly one solution' }));
    expect(await shownValues(page)).toBe(BOARD);

    await cell(page, 'r4c4').tap();
    await expect.poll(() => page.getByRole('button', { name: /^Remove/ }).count()).toBe(0);
    await cell(page, 'r1c4').tap();
    await button(page, 'Remove the thermometer from r1c3 to r1c4').tap();
    await expectAnswer(page, 'More than one solution');
    await button(page, 'Undo').tap();
    await expectAnswer(page, 'Exactly one solution');
  });

  it('follows a drag of the mouse, also across corners', async () => {
    const page = await edit('Arrow');
    await cell(page, 'r4c1').hover();
    await page.mouse.down();
    for (const name of ['r3c2', 'r3c3']) {
      const { x, y, width } = await cell(page, name).boundingBox();
      await page.mouse.move(x + width * 0.6, y + width * 0.6, { steps: 12 });
    }
    await page.mouse.up();
    await button(page, 'Add').click();
    await expectRules(page, [{ type: 'arrow', circle: ['r4c1'], cells: ['r3c2', 'r3c3'] }]);
  });

  it('works by keyboard, where no key changes a given', async () => {
    const page = await edit('Killer cage');
    await cell(page, 'r1c1').focus();
    for (const key of ['Delete', '4', 'ArrowRight', ' ', 'ArrowLeft', ' ', 'Tab', 'Tab', 'Tab']) {
      await page.keyboard.press(key);
    }
    await page.keyboard.type('2\n');
    await expectRules(page, [{ type: 'cage', cells: ['r1c2', 'r1c1'], sum: 2 }]);
    await expectAnswer(page, /No solution|The givens clash/);
    expect(await shownValues(page)).toBe(BOARD);
  });
});
