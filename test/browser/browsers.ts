import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** The system's own browsers, by the names of the test projects. */
export const BROWSERS = {
  chromium: {
    driver: chromium,
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    options: {
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
  // This channel drives an unpatched Firefox, over WebDriver BiDi.
  firefox: {
    driver: firefox,
    commands: ['firefox-esr', 'firefox'],
    options: {
      channel: 'moz-firefox',
      // A page that comes back from this cache fires no `load`, and `goBack` would wait for ever.
      firefoxUserPrefs: { 'browser.sessionhistory.max_total_viewers': 0 },
    },
  },
};

export function launchBrowser(name) {
  const { driver, commands, options } = BROWSERS[name];
  const onPath = commands.flatMap((command) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, command)),
  );
  const variable = name.toUpperCase();
  const executablePath = process.env[variable] ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error(`No ${name} is on the PATH. Install it, or set ${variable} to its path.`);
  return driver.launchServer({ ...options, executablePath, host: '127.0.0.1' });
}
