import type { Result } from './check';

const LABELS = { ok: 'ok', warning: 'warning', fault: 'FAULT' };

export function report(results: Result[]): string {
  const width = Math.max(...results.map(({ subject }) => subject.length));
  const lines = results.flatMap(({ status, subject, text, remedy }) => {
    const margin = `${LABELS[status].padEnd(7)}  ${subject.padEnd(width)}  `;
    return [margin + text, ...(remedy ? [`${' '.repeat(margin.length)}-> ${remedy}`] : [])];
  });

  function count(kind: Result['status']): string {
    const { length } = results.filter(({ status }) => status === kind);
    return `${length} ${kind}${length === 1 ? '' : 's'}`;
  }
  return `${lines.join('\n')}\n\n${count('fault')}, ${count('warning')}.\n`;
}
