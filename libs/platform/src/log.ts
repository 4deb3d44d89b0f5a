import { pino, type Logger } from 'pino';
import { JsonLog } from './json-log';
import type { Settings } from './settings/settings';
import { TerminalLog } from './terminal-log';

/** A process has one standard error, however many logs it makes. */
let jsonLog: JsonLog | undefined;

function sharedJsonLog(): JsonLog {
  jsonLog ??= new JsonLog();
  return jsonLog;
}

/** A terminal that has been closed is no reason to stop serving. */
const terminal = () => new TerminalLog(process.stderr.on('error', () => undefined));

/**
 * The log on standard error, as JSON lines or, in a terminal, as text. Plain sentences for the
 * operator go to standard output.
 */
export class Log {
  private constructor(
    private readonly logger: Logger,
    private readonly onlyJson: boolean,
    private readonly savedForReady: string[],
  ) {}

  /** In a cluster a log collector reads the sentences too, so a lone part makes them JSON. */
  static create(settings: Settings, standalonePart?: string): Log {
    const { isTTY } = process.stderr;
    // Someone watching a terminal wants the address and the problems, not a line per request.
    const level = settings.LOG_LEVEL ?? (isTTY ? 'warn' : 'info');
    const output = isTTY ? terminal() : sharedJsonLog();
    const logger = pino(
      { name: standalonePart, level, serializers: { err: describeError } },
      output,
    );
    return new Log(logger, standalonePart !== undefined && !isTTY, []);
  }

  child(part: string): Log {
    return new Log(this.logger.child({ part }), this.onlyJson, this.savedForReady);
  }

  print(sentence: string): void {
    if (this.logger.level === 'silent') return;
    if (this.onlyJson) this.logger.child({}, { level: 'info' }).info(sentence.trim());
    // Unlike the stream itself, the console bears a full disk or a closed pipe.
    else console.log('%s', sentence);
  }

  /** For what the operator must act on: it comes last in the start's output. */
  printWhenReady(sentence: string): void {
    this.savedForReady.push(sentence);
  }

  printReady(welcome: string): void {
    const sentences = [welcome, ...this.savedForReady.splice(0)];
    if (this.onlyJson) for (const sentence of sentences) this.print(sentence);
    else this.print(sentences.join('\n'));
  }

  /** Ends the process at once, and says why whatever the log's level. */
  exitWith(sentence: string): never {
    jsonLog?.abandon();
    console.error('%s', sentence);
    process.exit(1);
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
