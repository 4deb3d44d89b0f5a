import { TerminalLog } from './terminal-log';

function shown(...entries) {
  const lines = [];
  const log = new TerminalLog({ write: (text) => lines.push(text.replace(/^[\d:]{8} /, '')) });
  for (const entry of entries) log.write(JSON.stringify({ time: 0, pid: 1, ...entry }));
  return lines;
}

const err = { message: 'Refused\n\u001b[2J', stack: 'Error: Refused\n    at send (mailer.ts:1)' };
const warning = { level: 40, msg: 'A job failed', kind: 'send-mail', err };

it('shows a warning as one line of text, and once a minute', () => {
  const line = 'Warning: A job failed: Refused [2J (kind send-mail)\n';
  const times = [0, 59_000, 60_000];
  expect(shown(...times.map((time) => ({ ...warning, time })))).toEqual([line, line]);
});

it('shows every fault of the academy, with where it happened', () => {
  const error = { level: 50, msg: 'A call failed', err };
  const text = 'Error: A call failed: Refused [2J\n    at send (mailer.ts:1)\n';
  expect(shown(error, error)).toEqual([text, text]);
});

it("shows another's error without a stack, and once a minute", () => {
  const error = { level: 50, msg: 'Gave up', err: { ...err, message: 'Full', code: 'ENOSPC' } };
  expect(shown(error, error)).toEqual(['Error: Gave up: Full\n']);
});
