import { Inbox } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { sampleEvent, testDatabase } from '@academy/testing';
import { progress } from '../index';
import { addDeletedModules } from './1798600000073-add-deleted-modules';

const event = (name, moduleId) => ({
  ...sampleEvent(`academy.catalogue.module-${name}.v1`, moduleId),
  data: name === 'deleted' ? { moduleId } : { module: { id: moduleId } },
});

it('tells the modules that were deleted before the upgrade from those that are hidden or back', async () => {
  const connections = await testDatabase();
  const index = progress.migrations.indexOf(addDeletedModules);
  const upTo = (end) => ({ ...progress, migrations: progress.migrations.slice(0, end) });
  const events = [
    ...['gone', 'back', 'hidden'].map((id) => event('published', id)),
    ...['gone', 'back'].map((id) => event('deleted', id)),
    event('published', 'back'),
    event('drafted', 'hidden'),
  ];
  const inbox = new Inbox(
    await Database.open(connections.pool, upTo(index)),
    new Set(events.map(({ type }) => type)),
    () => undefined,
  );
  await inbox.receive(events);
  await inbox.markDone(await inbox.waiting(10));

  const db = await Database.open(connections.pool, upTo(index + 1));
  const rows = await db
    .query('select module_id from progress.deleted_modules')
    .finally(() => connections.close());
  expect(rows).toEqual([{ module_id: 'gone' }]);
});
