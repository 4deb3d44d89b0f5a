import { destination } from 'pino';

/** How much waits in memory while it cannot be written. Later lines are dropped. */
const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

/** Standard error, written in the background. A full disk under it stops nothing else. */
export class JsonLog {
  private readonly stream = destination({ dest: 2, sync: false, maxLength: MAX_UNWRITTEN_BYTES });
  private isFailing = false;

  constructor() {
    this.stream.on('error', () => (this.isFailing = true));
    this.stream.on('drain', () => (this.isFailing = false));
    // At the exit pino writes what is left, and tries for ever if it cannot.
    process.prependListener('exit', () => {
      if (this.isFailing) this.abandon();
    });
  }

  write(line: string): void {
    this.stream.write(line);
  }

  /** Drops the lines that are not written yet. */
  abandon(): void {
    this.stream.destroy();
  }
}
