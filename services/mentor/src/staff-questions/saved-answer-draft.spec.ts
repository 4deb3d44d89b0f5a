import { toSavedAnswerDraft } from './saved-answer-draft';

const draftOf = (question: string, ...texts: string[]) =>
  toSavedAnswerDraft({
    messageId: 'message',
    question,
    replies: texts.map((text) => ({ text, at: '', authorId: '' })),
    asker: { names: ['Sam', 'Okafor'], firm: 'Crumbly Ltd' },
  });

it.each([
  ['Hi Sam, use rye.', 'Use rye.'],
  ['hello sam\n\nUse rye.', 'Use rye.'],
  ['Dear Sam Okafor - use rye.', 'Use rye.'],
  ['Sam, use rye.', 'Use rye.'],
  ['Crumbly should use rye, Sam.', '[name] should use rye, [name].'],
])('drafts %j as %j', (reply, answer) => {
  expect(draftOf('Which flour?', reply).answer).toBe(answer);
});

it('takes the asker out of the question, and joins the replies', () => {
  expect(draftOf('Which flour for Crumbly? sam@example.com', 'Rye.', 'Or spelt.')).toMatchObject({
    question: 'Which flour for [name]? [e-mail]',
    answer: 'Rye.\n\nOr spelt.',
  });
});
