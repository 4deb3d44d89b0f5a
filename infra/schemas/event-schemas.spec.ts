import { readFileSync } from 'node:fs';
import { findBreakingChanges } from './breaking-changes';
import { buildEventSchemas, PUBLISHED_SCHEMAS_FILE } from './event-schemas';

const published = JSON.parse(readFileSync(PUBLISHED_SCHEMAS_FILE, 'utf8'));
const current = buildEventSchemas();

it('the contracts break no published schema', () => {
  expect(findBreakingChanges(published, current)).toEqual([]);
});

it('whatever the contracts have gained is published: run `npm run schemas`', () => {
  expect(published).toEqual(current);
});

describe('a change to an event', () => {
  const TYPE = 'academy.progress.assessment-completed.v1';
  function findBreaksAfter(change) {
    const next = JSON.parse(JSON.stringify(published));
    change(next[TYPE].properties.data, next);
    return findBreakingChanges(published, next).map((line) => line.replace(TYPE, ''));
  }

  it.each([
    [' is gone', (_, all) => (all[TYPE] = undefined)],
    ['/data/score is gone', (data) => delete data.properties.score],
    ['/data/learnerId may be missing', (data) => data.required.shift()],
    ['/data/minutes is missing from past events', (data) => data.required.push('minutes')],
    ['/data/score has another type', (data) => (data.properties.score.type = ['integer', 'null'])],
    ['/data/score has another maximum', (data) => delete data.properties.score.maximum],
    ['/data/day has another format', (data) => (data.properties.day.format = 'date-time')],
    [
      '/data/skills/items/right is gone',
      (data) => delete data.properties.skills.items.properties.right,
    ],
  ])('is a break if%s', (problem, change) => {
    expect(findBreaksAfter(change)).toEqual([problem]);
  });

  it('is none if it adds a type or an optional field, or rewords a comment', () => {
    const change = (data, all) => {
      all['academy.progress.something-new.v1'] = { type: 'object' };
      data.properties.minutes = { type: 'integer' };
      data.properties.day.description = 'In other words.';
    };
    expect(findBreaksAfter(change)).toEqual([]);
  });
});
