import { dataFolder, removeFolder } from '@academy/testing';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { academyAt } from '../compatibility/academy';
import { CORRECTIONS } from '../compatibility/corrections';
import { answersTo, breaksWith, withSortedOptions } from '../compatibility/exchanges';
import { vouchForBackup } from '../support/vouch-for-backup';

const FIXTURES = 'e2e/compatibility/fixtures';

// If this fails, mend the product. A fixture is what somebody's academy and scripts rely on.
it.each(readdirSync(FIXTURES))(
  'opens the backup of fixture %s, and answers as it did',
  async (name) => {
    const fixture = join(FIXTURES, name);
    const { time, callers, exchanges } = JSON.parse(readFileSync(join(fixture, 'exchanges.json')));
    const folder = await dataFolder();
    const academy = await academyAt(time, folder, join(fixture, 'academy.backup'));
    try {
      const credentials = [
        { caller: 'admin', request: 'GET /api/auth/user' },
        { caller: 'integrator', request: 'GET /api/v1/events' },
      ];
      const refusals = await answersTo(credentials, callers, academy);
      expect(refusals.map(({ status }) => status)).toEqual([401, 401]);
      await vouchForBackup(join(fixture, 'academy.backup'), academy.pool);

      const answers = await answersTo(exchanges, callers, academy);
      const breaks = exchanges.flatMap(({ caller, request, answer }, index) =>
        breaksWith(withSortedOptions(request, answer), answers[index]).map(
          (each) => `${request} as ${caller}: ${each}`,
        ),
      );
      expect(breaks).toEqual(CORRECTIONS[name] ?? []);
    } finally {
      await academy.stop();
      removeFolder(folder);
    }
  },
);

describe('a recording', () => {
  const recorded = { id: '<any text>', xp: 5, items: [{ name: 'a' }], next: null };
  const same = { ...recorded, id: 'new' };

  it('allows added fields', () => {
    expect(breaksWith(recorded, { ...same, more: 1, items: [{ name: 'a', more: 2 }] })).toEqual([]);
  });

  it.each([
    [{ xp: 6 }, 'answer.xp was 5, and is 6'],
    [{ xp: '5' }, 'answer.xp was 5, and is "5"'],
    [{ id: 7 }, 'answer.id was "<any text>", and is 7'],
    [{ next: undefined }, 'answer.next was null, and is undefined'],
    [{ items: [{}] }, 'answer.items.0.name was "a", and is undefined'],
    [{ items: [] }, 'answer.items was [{"name":"a"}], and is []'],
  ])('does not allow %j', (change, message) => {
    expect(breaksWith(recorded, { ...same, ...change })).toEqual([message]);
  });
});
