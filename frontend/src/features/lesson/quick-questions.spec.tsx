import { screen, within } from '@testing-library/react';
import { aModule, aRecord, aSection, openApp, reconnect } from '../../testing';

const CHECK = 'POST /api/modules/basics/quick-questions/word/answers';
const LESSON = `## Cash is king

Profit is an opinion.

**Cash** is [king](https://example.com), they say.[^1]

- One
- Two

[^1]: Who says?`;

const aQuestion = (id: string, after?: string) => ({
  id,
  type: 'text',
  question: `${id}?`,
  options: [],
  after,
});

function openLesson(quickQuestions = [aQuestion('word')]) {
  const section = { ...aSection('rules'), content: LESSON, quickQuestions };
  return openApp('/module/basics', {
    'GET /api/modules/basics': aModule({ content: { sections: [section] } }),
    [CHECK]: ({ text }: { text: string }) => ({
      correct: text === 'cash',
      correctAnswer: 'cash',
      explanation: 'It pays the bills.',
    }),
  });
}

const findQuestion = async () =>
  within(await screen.findByRole('form', { name: 'Quick question' }));

it('stand after the paragraph that has their words, or else at the end', async () => {
  openLesson([
    aQuestion('lost', 'No such words'),
    aQuestion('shown', 'cash is king'),
    aQuestion('written', '**Cash** is [king](https://example.com), they'),
    aQuestion('listed', 'Two'),
    aQuestion('last'),
  ]);
  await screen.findByText('lost?');

  const blocks = [...document.querySelectorAll('.lesson > *')].map((block) =>
    block.matches('[data-aside]') ? block.querySelector('legend').textContent : block.localName,
  );
  expect(blocks.join(' ')).toBe('h3 p p shown? written? ul listed? lost? last? section');
});

it('give the right answer and its reason at once, and can be tried again', async () => {
  const { api, user } = openLesson();
  const question = await findQuestion();
  await user.type(question.getByLabelText('Your answer'), 'hope{Enter}');

  await question.findByText('Not quite');
  expect(question.getByRole('status')).toHaveTextContent('Right answer: cashIt pays the bills.');
  expect(api.listBodies(CHECK)).toEqual([{ text: 'hope', version: aModule().version }]);

  await user.click(question.getByRole('button', { name: 'Try again' }));
  expect(question.getByRole('status')).toBeEmptyDOMElement();
  await user.keyboard('cash{Enter}');
  await question.findByText('Correct!');
});

it('ask for an answer before they check one', async () => {
  const { api, press } = openLesson();
  await press('Check');
  expect(screen.getByText('Type your answer first.')).toBeVisible();
  expect(api.listBodies(CHECK)).toEqual([]);
});

it('keep the answer with no connection, and check it later', async () => {
  const { api, fill, press } = openLesson();
  await fill({ 'Your answer': 'cash' });
  api.online = false;
  await press('Check');
  await screen.findByText(/^Checking needs a connection/);
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();

  reconnect(api);
  await press('Check');
  await screen.findByText('Correct!');
});

it('keep what is typed while the page changes around them', async () => {
  const { api, fill, press } = openLesson();
  await fill({ 'Your answer': 'ca' });
  const field = screen.getByLabelText('Your answer');
  const record = aRecord({ sectionIds: ['rules'], progressPercentage: 80 });
  Object.assign(api.answers, { 'POST /api/progress': record, 'GET /api/progress': [record] });

  await press('Mark Complete');
  await screen.findByText(/80%/);

  expect(field).toBeInTheDocument();
  expect(field).toHaveValue('ca');
});
