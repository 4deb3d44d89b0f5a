import { destination, pino, type Logger } from 'pino';
import type { Settings } from './settings/settings';

/** JSON lines for machines on standard error, and plain sentences for people on standard output. */
export class Log {
  private constructor(private readonly logger: Logger) {}

  static for(settings: Settings): Log {
    // Someone watching a terminal wants the address and the problems, not a line per request.
    const level = settings.LOG_LEVEL ?? (process.stderr.isTTY ? 'warn' : 'info');
    const output = destination({ dest: 2, sync: false });
    return new Log(pino({ level, serializers: { err: describeError } }, output));
  }

  of(part: string): Log {
    return new Log(this.logger.child({ part }));
  }

  say(sentence: string): void {
    if (this.logger.level !== 'silent') process.stdout.write(`${sentence}\n`);
  }

  info(message: string, details: object): void {
    this.logger.info(details, message);
  }

  warn(message: string, details: object): void {
    this.logger.warn(details, message);
  }

  error(message: string, details: object): void {
    this.logger.error(details, message);
  }
}

/** Database errors carry the failed row and its parameters, which must stay out of the log. */
function describeError(error: unknown): object {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { name, message, code, stack };
}
