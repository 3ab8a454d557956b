import { styleText } from 'node:util';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;

/** The terminal's last line, which names the steps that are running. In a pipe there is none. */
export class StatusLine {
  #timer: NodeJS.Timeout | undefined;

  /** Nothing is drawn for the first frame, so that quick steps do not flicker. */
  show(describe: () => string): void {
    this.clear();
    const { stdout } = process;
    if (!stdout.isTTY || process.env.TERM === 'dumb') return;
    let frame = 0;
    this.#timer = setInterval(() => {
      // A line that wrapped could not be erased.
      const text = `${FRAMES[frame++ % FRAMES.length]} ${describe()}`.slice(0, stdout.columns - 1);
      this.#erase();
      stdout.write(styleText('cyan', text));
    }, FRAME_MS);
  }

  clear(): void {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#erase();
  }

  #erase(): void {
    process.stdout.cursorTo(0);
    process.stdout.clearLine(1);
  }
}
