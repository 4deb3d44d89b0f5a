import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findBreakingChanges } from '../schemas/breaking-changes';
import {
  buildEventSchemas,
  PUBLISHED_SCHEMAS_FILE,
  type EventSchemas,
} from '../schemas/event-schemas';
import { describeApi } from './document';

/** One line for each operation and component, so that changes to different ones merge. */
function print(value: unknown, depth: number, indent = ''): string {
  if (depth < 0 || typeof value !== 'object' || !value || Array.isArray(value)) {
    return JSON.stringify(value);
  }
  const inner = `${indent} `;
  const lines = Object.entries(value).map(
    ([key, each]) => `${inner}${JSON.stringify(key)}: ${print(each, depth - 1, inner)}`,
  );
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

function save(file: string, text: string): void {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    fail(`${file} is stale. Run \`npm run schemas\`, and commit it.`);
  }
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

save('gateway/src/openapi/openapi.json', `${print(describeApi(), 2)}\n`);

const events = buildEventSchemas();
const broken = findBreakingChanges(
  JSON.parse(readFileSync(PUBLISHED_SCHEMAS_FILE, 'utf8')) as EventSchemas,
  events,
);
if (broken.length === 0) save(PUBLISHED_SCHEMAS_FILE, `${print(events, 2)}\n`);
else fail(`This would break published events. Add a new version instead.\n${broken.join('\n')}`);
