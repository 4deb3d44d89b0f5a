import { Client, newEmail } from '@academy/testing';

// What changes the name or the texts is in e2e/system/settings.spec.ts.

let admin;
beforeAll(async () => {
  admin = await Client.admin(process.env.ACADEMY_URL);
});

it('asks each service what is left to do before a launch', async () => {
  const checks = await admin.read('/api/admin/launch-checklist');
  expect(Object.fromEntries(checks.map(({ id, status }) => [id, status]))).toMatchObject({
    address: 'todo',
    mail: 'todo',
    payments: 'todo',
    model: 'optional',
  });
  expect(checks.filter(({ status, fix }) => status !== 'done' && !fix)).toEqual([]);
});

it('does not call a test e-mail sent when there is no mail server', async () => {
  const { body } = await admin.post('/api/admin/test-mail', { email: newEmail() }).expect(200);
  expect(body).toEqual({ outcome: 'written', detail: expect.stringMatching(/\.eml$/) });
});

it.each([
  ['brand', { color: 'red' }, 'color'],
  ['brand', { logoUrl: 'javascript:alert(1)' }, 'logoUrl'],
  ['pricing', { features: [] }, 'features'],
  ['faq', { questions: [{ question: 'How much?', answer: '{prize}' }] }, 'questions.0.answer'],
])('refuses a %s with %j', async (id, changes, field) => {
  const text = (await admin.read('/api/site/texts'))[id];
  const { body } = await admin.put(`/api/admin/site/${id}`, { ...text, ...changes }).expect(400);
  expect(Object.keys(body.fields)).toEqual([field]);
});
