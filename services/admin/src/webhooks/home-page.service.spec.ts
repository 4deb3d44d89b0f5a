import { Database, readSettings } from '@academy/platform';
import { testDatabase, TestClock } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { admin } from '..';
import { WebhookSenderService } from './webhook-sender.service';
import { HomePageService } from './home-page.service';
import { WebhookRepository } from './webhook.repository';

it('names learners to a store by the first public address, after the academy has moved', async () => {
  const connections = await testDatabase();
  const db = await Database.open(connections.pool, admin);
  await db.query(
    `insert into admin.webhooks (id, url, format, description, types, secret, queued_to, created_at)
     values ($1, 'https://store.example', 'xapi', '', '{}', 'secret', 0, now())`,
    [randomUUID()],
  );
  const starts = ['', 'https://old.example', 'https://new.example'].map((PUBLIC_URL) =>
    readSettings({ PUBLIC_URL }),
  );
  const repository = new WebhookRepository(db);
  for (const settings of starts) await new HomePageService(settings, repository).onModuleInit();
  const [store] = await repository.list();
  await connections.close();

  let statement;
  const client = {
    send: async ({ body }) => {
      statement = JSON.parse(body);
      return { status: 204 };
    },
  };
  const event = {
    id: 'e',
    type: 'academy.accounts.learner-registered.v1',
    subject: 'ana',
    data: {},
  };
  await new WebhookSenderService(client, new TestClock(), starts.at(-1)).send(store, event);
  expect(statement).toMatchObject({
    actor: { account: { homePage: 'https://old.example' } },
    object: { id: 'https://old.example/xapi/course' },
  });
});
