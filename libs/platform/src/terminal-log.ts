import { MINUTE } from './clock';

interface Entry {
  level: number;
  time: number;
  msg: string;
  err?: { message?: string; code?: string; stack?: string };
  [detail: string]: unknown;
}

const WARN = 40;
const ERROR = 50;
const NOT_DETAILS = new Set(['level', 'time', 'msg', 'err', 'pid', 'hostname', 'name', 'part']);

/** Turns pino's JSON lines into text. A problem that keeps coming is shown once a minute. */
export class TerminalLog {
  private readonly shownAt = new Map<string, number>();

  constructor(private readonly terminal: { write(text: string): unknown }) {}

  write(json: string): void {
    const entry = JSON.parse(json) as Entry;
    const { level, time, msg, err } = entry;
    const problem = err ? `${msg}: ${err.message || err.code}` : msg;
    // An error with a code comes from a server or the system. Any other is a fault in the academy.
    const isFault = level >= ERROR && !err?.code;
    if (level >= WARN && !isFault && this.isRepeat(problem, time)) return;

    const clockTime = new Date(time).toTimeString().slice(0, 'hh:mm:ss'.length);
    const line = `${clockTime} ${levelLabel(level)}${problem}${formatDetails(entry)}`;
    const frames = isFault ? (err?.stack?.match(/^ +at .*/gm) ?? []) : [];
    this.terminal.write(`${[line, ...frames].map(withoutControls).join('\n')}\n`);
  }

  private isRepeat(problem: string, now: number): boolean {
    for (const [shown, at] of this.shownAt) {
      if (now - at >= MINUTE) this.shownAt.delete(shown);
    }
    if (this.shownAt.has(problem)) return true;
    this.shownAt.set(problem, now);
    return false;
  }
}

function levelLabel(level: number): string {
  if (level >= ERROR) return 'Error: ';
  return level === WARN ? 'Warning: ' : '';
}

function formatDetails(entry: Entry): string {
  const details = Object.entries(entry)
    .filter(([name]) => !NOT_DETAILS.has(name))
    .map(([name, value]) => `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  return details.length > 0 ? ` (${details.join(', ')})` : '';
}

/** An error can quote what a stranger sent, which must not steer the terminal. */
const withoutControls = (text: string) => text.replace(/\p{Cc}+/gu, ' ');
