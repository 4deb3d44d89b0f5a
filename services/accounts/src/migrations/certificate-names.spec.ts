import { Inbox } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { sampleEvent, testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { CertificateNameRepository } from '../certificate-names/certificate-name.repository';
import { accounts } from '../index';
import { addCertificateNames } from './1798600000072-add-certificate-names';

const COMPLETED = 'academy.progress.course-completed.v1';

/** Migrations run in the order of the times that end their names, whatever the list's order. */
const getTimestamp = (Migration) => Number(/\d+$/.exec(new Migration().name)[0]);

it('fixes the names on a certificate from before the upgrade, ahead of any renaming', async () => {
  const connections = await testDatabase();
  const migrations = accounts.migrations.filter(
    (each) => getTimestamp(each) < getTimestamp(addCertificateNames),
  );
  const before = await Database.open(connections.pool, { ...accounts, migrations });
  const issue = {
    learnerId: randomUUID(),
    certificateId: randomUUID(),
    issuedAt: '2027-03-02T00:00Z',
  };
  await before.query(
    `insert into accounts.profiles (id, email, first_name, last_name, time_zone, updated_at)
     values ($1, 'ana@example.com', 'Ana', 'Silva', 'UTC', now())`,
    [issue.learnerId],
  );
  await new Inbox(before, new Set([COMPLETED]), () => undefined).receive([
    { ...sampleEvent(COMPLETED, issue.learnerId), time: issue.issuedAt, data: issue },
  ]);

  const db = await Database.open(connections.pool, accounts);
  await db.query("update accounts.profiles set first_name = 'Bea', email = 'bea@example.com'");
  await db.query(
    `insert into accounts.course_names (version, name, since)
     values (1, 'At issue', '2027-03-01'), (2, 'Later', '2027-03-03')`,
  );

  const names = await new CertificateNameRepository(db)
    .findById(issue.certificateId)
    .finally(() => connections.close());
  expect(names).toEqual({
    name: 'Ana Silva',
    email: 'ana@example.com',
    courseName: 'At issue',
    version: 1,
  });
});
