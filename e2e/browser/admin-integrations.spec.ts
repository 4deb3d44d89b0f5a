import { FakeReceiver } from '@academy/testing/fake-receiver';
import { ADMIN } from '@academy/testing/process';
import { Webhook } from 'standardwebhooks';
import { expect, test } from './support/test';

const receiver = new FakeReceiver();
test.beforeAll(() => receiver.start());
test.afterAll(() => receiver.stop());

test('an admin connects a webhook, mends a refusal, and gives out a key', async ({
  page,
  context,
  request,
  publish,
}) => {
  const { id: moduleId } = await publish();
  const post = (path: string, data: object) =>
    context.request.post(`/api/${path}`, { data, failOnStatusCode: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function copySecret() {
    const secret = await page.getByRole('dialog').locator('code').innerText();
    await button('I have copied it').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    return secret;
  }

  await post('auth/login', ADMIN);
  await page.goto('/admin/integrations');
  await button('New webhook').click();
  await page.getByLabel('Address').fill('crm.example');
  await button('Add').click();
  await expect(page.getByRole('dialog')).toContainText('Must be an http(s) address');
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('Events').fill('Section');
  await page.getByTitle('Section completed').click();
  await page.getByLabel('Events').blur();
  await page.getByLabel('Content type').click();
  await page.getByTitle('application/cloudevents+json').click();
  await button('Add').click();
  const verifier = new Webhook(await copySecret());

  await button('Send test event').click();
  await expect(page.getByRole('alert').filter({ hasText: 'It answered 204' })).toBeVisible();
  expect(receiver.requests[0]?.headers['content-type']).toBe('application/cloudevents+json');

  receiver.answer = () => ({ status: 503, headers: { 'retry-after': '3600' } });
  await post('progress', { moduleId, sectionsCompleted: [0] });
  const delivery = page.getByRole('row', { name: /Expand row Section completed/ });
  await expect(delivery).toContainText('It answered 503 Service Unavailable');
  receiver.answer = () => 200;
  await button('Retry now').click();
  await expect(delivery).toContainText('Delivered');
  expect(
    receiver.requests.map(({ body, headers }) => verifier.verify(body, headers)),
  ).toMatchObject([
    { type: 'academy.admin.webhook-tested.v1' },
    ...Array.from({ length: 2 }, () => ({ data: { moduleId } })),
  ]);

  await button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No webhooks yet')).toBeVisible();

  await page.getByRole('link', { name: 'API keys' }).click();
  await button('New key').click();
  await page.getByLabel('Name').fill('Warehouse');
  await page.getByLabel('Read events').uncheck();
  await expect(page.getByText('Choose at least one')).toBeVisible();
  await page.getByLabel('Read events').check();
  await button('Create key').click();
  const headers = { authorization: `Bearer ${await copySecret()}` };
  const statusWithKey = async () =>
    (await request.get('/api/v1/events?limit=1', { headers })).status();
  expect(await statusWithKey()).toBe(200);

  await button('Revoke Warehouse').click();
  await button('Revoke').click();
  await expect(page.getByRole('row', { name: /Warehouse/ })).toContainText('Revoked');
  expect(await statusWithKey()).toBe(401);
});
