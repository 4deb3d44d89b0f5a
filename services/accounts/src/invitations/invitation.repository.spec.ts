import { Database } from '@academy/platform';
import { TestClock, testDatabase } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { ProfileRepository } from '../account/profile.repository';
import { accounts } from '../index';
import { InvitationRepository } from './invitation.repository';

let connections;

beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

it('gives waiting invitations in their order, but none for someone who has signed in', async () => {
  const db = await Database.open(connections.pool, accounts);
  const profiles = new ProfileRepository(db, new TestClock());
  const invitations = new InvitationRepository(db, new TestClock());
  const [ana, ben, cy] = ['ana', 'ben', 'cy'].map((name) => ({
    userId: randomUUID(),
    email: `${name}@example.com`,
    firstName: name,
    access: name === 'ana',
  }));
  await profiles.createImported([ana, ben, cy]);
  await invitations.addWaiting([ana, ben, cy], 'Bread', 'request-1');
  await profiles.markActive(ben.userId);

  const userIds = await invitations.listWaitingIds(2);

  expect(userIds).toEqual([ana.userId, ben.userId]);
  expect(await invitations.takeWaiting(userIds)).toEqual([
    {
      userId: ana.userId,
      email: ana.email,
      access: true,
      courseTitle: 'Bread',
      requestId: 'request-1',
    },
  ]);
  expect(await invitations.listWaitingIds(2)).toEqual([cy.userId]);
  expect(await invitations.getQueueState(50)).toEqual({ hasWaiting: true, isMailBusy: false });
});
