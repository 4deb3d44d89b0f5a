import { stripComments } from './strip-comments';

it('takes the comments out of site texts, and reads only `content` as Markdown', () => {
  const texts = {
    terms: { content: '---\nby: Ana\n---\nTerms %%ask a lawyer%%', sample: false },
    faq: { questions: [{ question: 'Is %%name%% filled in?', answer: 'Yes. <!-- Check -->' }] },
  };

  expect(stripComments(texts)).toEqual({
    terms: { content: 'Terms', sample: false },
    faq: { questions: [{ question: 'Is %%name%% filled in?', answer: 'Yes.' }] },
  });
});
