import { destination, pino, type Logger } from 'pino';
import type { Settings } from './settings/settings';

/** JSON lines for machines on standard error, and plain sentences for people on standard output. */
export class Log {
  private constructor(
    private readonly logger: Logger,
    private readonly onlyJson: boolean,
  ) {}

  /** In a cluster a log collector reads the sentences too, so a lone part makes them JSON. */
  static for(settings: Settings, lonePart?: string): Log {
    // Someone watching a terminal wants the address and the problems, not a line per request.
    const level = settings.LOG_LEVEL ?? (process.stderr.isTTY ? 'warn' : 'info');
    const output = destination({ dest: 2, sync: false });
    const logger = pino({ name: lonePart, level, serializers: { err: describeError } }, output);
    return new Log(logger, lonePart !== undefined);
  }

  of(part: string): Log {
    return new Log(this.logger.child({ part }), this.onlyJson);
  }

  say(sentence: string): void {
    if (this.logger.level === 'silent') return;
    if (this.onlyJson) this.logger.child({}, { level: 'info' }).info(sentence.trim());
    else process.stdout.write(`${sentence}\n`);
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
