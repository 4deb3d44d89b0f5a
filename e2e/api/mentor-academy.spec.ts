import { ask, buy, Client, eventually, newPricedCourse } from '@academy/testing';

const url = process.env.ACADEMY_URL;
let admin, learner;

const answer = async (question) => (await ask(learner, question)).message;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
});

it('follows a learner from the price to a refund', async () => {
  expect(await answer('why are the modules locked')).toMatch(/do not have.*costs \$/s);

  const { orderId } = await buy(learner);
  expect(await answer('wheres my reciept')).toContain(`](/receipt/${orderId})`);
  expect(await answer('refund?')).toContain('You can get your money back until');
  expect(await answer('how long do i have access')).toContain('for life');

  await learner.post(`/api/orders/${orderId}/refund`);
  await eventually(async () =>
    expect(await answer('have I been refunded')).toContain('has been refunded in full'),
  );
});

it.each([
  ['do i get a certificate', 'You have completed 0 of'],
  ['whats my streak', 'Today does not count yet'],
  ['what level am i', 'level 1'],
  ['stop emailing me', 'reminders are off'],
  ['can I buy this for my team', 'Each person needs a seat'],
  ['talk to a human', '](/'],
])('answers %j from the records', async (question, words) => {
  expect(await ask(learner, question)).toMatchObject({
    source: 'records',
    message: expect.stringContaining(words),
  });
});

it("gives a second course's own price and page", async () => {
  const { id: courseId } = await newPricedCourse(admin);
  const { body } = await learner.post('/api/ai-mentor/chat', { message: 'price?', courseId });
  expect(body.message).toMatch(new RegExp(`costs \\$40.*\\(/pricing\\?course=${courseId}\\)`));
});

it('leaves "it" to the lessons after an answer from them', async () => {
  expect(await answer('how much does it cost')).toContain('The full course costs');
  await eventually(async () =>
    expect((await ask(learner, 'what is a hallucination')).source).toBe('course'),
  );
  expect(await answer('how much does it cost')).not.toContain('The full course costs');
});
