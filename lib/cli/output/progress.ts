import type { SingleBar } from 'cli-progress';
import { duration } from '../../results/wording.js';
import type { Output } from '../shell.js';

/** A run that ends sooner needs no bar. */
const QUIET_MS = 500;

/** A progress bar on the last line of a terminal. Anywhere else it prints nothing. */
export class Progress {
  private readonly startedAt = performance.now();
  private loading: Promise<SingleBar> | undefined;
  private bar: SingleBar | undefined;
  private isWanted = false;

  constructor(private readonly stream: Output) {}

  elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  /** `share` runs from 0 to 1, and is undefined if the end is not in sight. */
  async show(share: number | undefined, status: string): Promise<void> {
    const elapsed = this.elapsedMs();
    if (elapsed < QUIET_MS) return;
    const time = share === undefined ? duration(elapsed) : timeLeft(share, elapsed);
    const shown = { hasEnd: share !== undefined, text: [status, time].filter(Boolean).join('  ') };
    this.isWanted = true;
    this.loading ??= barOn(this.stream);
    this.bar ??= await this.loading;
    // It may have been erased in the meantime, and a bar that is left running keeps the process alive.
    if (!this.isWanted) return;
    if (this.bar.isActive) this.bar.update(share ?? 0, shown);
    else this.bar.start(1, share ?? 0, shown);
  }

  /** Makes way for other text. The next `show` draws the bar again. */
  erase(): void {
    this.isWanted = false;
    this.bar?.stop();
  }
}

async function barOn(stream: Output): Promise<SingleBar> {
  const { Format, Presets, SingleBar } = (await import('cli-progress')).default;
  return new SingleBar(
    {
      stream,
      barsize: 24,
      clearOnComplete: true,
      // So it cuts a long line. By default it turns wrapping off, and Ctrl-C would leave that so.
      linewrap: true,
      format: (options, { progress }, { hasEnd, text }) =>
        hasEnd ? `${Format.BarFormat(progress, options)} ${percent(progress)}  ${text}` : text,
    },
    Presets.shades_classic,
  );
}

function percent(share: number): string {
  return `${Math.floor(share * 100)}%`.padStart(4);
}

function timeLeft(share: number, elapsedMs: number): string {
  return share > 0 && share < 1 ? `${duration((elapsedMs * (1 - share)) / share)} left` : '';
}
