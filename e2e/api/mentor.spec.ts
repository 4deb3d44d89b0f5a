import {
  ask,
  askInParts,
  assessmentAnswers,
  buy,
  Client,
  eventually,
  sampleSection,
} from '@academy/testing';
import { onboardingAnswers, tool } from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
const MESSAGES = '/api/ai-mentor/messages';
const RETENTION = 'retention-and-lifetime-value';
let admin, learner;

/** Letters only, and like no other word in the academy that the suite's files share. */
const newWord = () =>
  Array.from({ length: 12 }, () => 'bcdfghjkmnpqvwxz'[(Math.random() * 16) | 0]).join('');
const rate = (client, id, rating) => client.put(`${MESSAGES}/${id}/rating`, { rating });
const gapsWith = async (word) =>
  (await admin.read('/api/admin/mentor/gaps?limit=1000')).filter(({ question }) =>
    question.includes(word),
  );

/** A sample module whose sections are all read, once the mentor knows of it. */
async function readModule() {
  const { id } = await admin.createModule();
  await learner.complete(id, 'a', 'b', 'c', 'd');
  await eventually(async () =>
    expect(
      (await ask(learner, 'Explain this section', { currentModule: id })).citations,
    ).toMatchObject([{ moduleId: id }]),
  );
  return id;
}

beforeAll(async () => {
  admin = await Client.admin(url);
  await eventually(async () => {
    expect((await ask(admin, 'customers keep leaving')).citations[0].moduleId).toBe(RETENTION);
    expect((await ask(admin, 'What is Asana?')).tools).toHaveLength(1);
  });
});
beforeEach(async () => {
  learner = await Client.learner(url, { firstName: 'Zuleika' });
});

describe('an answer', () => {
  it('names a locked module, and quotes it from the moment that it is bought', async () => {
    const claims = {
      userId: admin.user.id,
      isAuthenticated: true,
      userProgress: [{ completed: true }],
    };
    const before = await ask(learner, 'what is churn?', claims);
    expect(before.message).toMatch('Retention and Lifetime Value');
    expect(before.message).not.toMatch('>');
    expect(before.citations[0]).toMatchObject({ moduleId: RETENTION, locked: true });

    await buy(learner);
    const after = await ask(learner, 'what is churn?');
    expect(after).toMatchObject({
      message: expect.stringMatching(/^> [^]*churn/),
      suggestions: ['Give me an example', 'Tell me more'],
      source: 'course',
    });
    expect(after.citations[0]).toMatchObject({ moduleId: RETENTION, locked: false });
    expect((await ask(learner, 'give me an example')).message).toMatch(
      /^Here is an example:\n\n> /,
    );
  });

  it('comes as a stream to a client that accepts one, and a refusal stays an ordinary error', async () => {
    const { response, parts, ended } = await askInParts(learner, 'what is a hallucination?');
    await ended;
    expect(response.headers['content-type']).toBe('text/event-stream');
    expect(parts).toMatchObject([
      { type: 'start' },
      { type: 'text', text: parts[2].message },
      { type: 'done', id: parts[0].id, source: 'course' },
    ]);
    expect((await askInParts(learner, ' ')).response.statusCode).toBe(400);
  });

  it.each([
    { currentPage: '/module/how-ai-works?section=fluent-and-wrong' },
    { currentModule: 'how-ai-works', currentSection: 'fluent-and-wrong' },
    {
      currentModule: { id: 'how-ai-works', title: 'Any' },
      currentSection: 'Fluent, confident and wrong',
    },
  ])('explains the section of %j', async (context) => {
    expect((await ask(learner, 'explain this section', context)).citations).toMatchObject([
      { sectionId: 'fluent-and-wrong' },
    ]);
  });

  it("follows an admin's edits of lessons, keywords and tools", async () => {
    const word = newWord();
    const alias = newWord();
    const content = (text, keywords) => ({
      sections: [{ ...sampleSection('a'), content: text, keywords }],
    });
    const answers = (question, expected) =>
      eventually(async () => expect((await ask(learner, question)).message).toMatch(expected));

    const { id } = await admin.createModule({ content: content(`A ${word} costs five dollars.`) });
    await answers(`What is a ${word}?`, 'costs five dollars');
    await admin.editModule(id, { content: content(`A ${word} costs six dollars.`, alias) });
    await answers(alias, 'costs six dollars');
    expect(JSON.stringify(await learner.read(`/api/modules/${id}`))).not.toContain(alias);
    await admin.editModule(id, { status: 'draft' });
    await answers(word, 'does not cover');

    await admin.put(`/api/admin/tools/${word}`, { ...tool(), keywords: alias }).expect(200);
    await answers(`which tool for ${alias}?`, 'Counts anvils.');
    await admin.delete(`/api/admin/tools/${word}`).expect(204);
    await answers(`which tool for ${alias}?`, 'does not cover');
  });
});

describe("the learner's records", () => {
  it('decide what comes next', async () => {
    await buy(learner);
    const answers = {
      ...onboardingAnswers(),
      aiExperience: 'advanced',
      primaryGoals: ['keep_customers'],
    };
    await learner.post('/api/onboarding', answers).expect(200);
    await learner.complete(RETENTION, 'count-who-stays');

    await eventually(async () =>
      expect((await ask(learner, 'What should I do next?')).message).toMatch(
        /^Carry on with \[What a customer is worth\].*You want to keep your customers[^]*streak stands at 1 day/,
      ),
    );
    expect((await ask(learner, 'explain this section')).citations[0].sectionId).toBe(
      'what-a-customer-is-worth',
    );
    expect((await ask(learner, 'how am I doing?')).message).toMatch('1 of 5 sections');
    await learner.post('/api/skill-assessment', assessmentAnswers(1)).expect(200);
    expect((await ask(learner, 'what are my weak areas?')).message).toMatch(/you scored \d of 2/);
  });

  it('explain a missed question, with its key only after a pass', async () => {
    const moduleId = await readModule();
    expect((await ask(learner, 'why did I miss that question?')).message).toMatch(
      'not finished a quiz',
    );

    await learner.takeQuiz(moduleId, 1);
    const failed = await ask(learner, 'why did I miss that question?');
    expect(failed.message).toMatch(
      /scored 25%[^]*Question 2\.[^]*You chose “South”[^]*Lesson text of a/,
    );
    expect(JSON.stringify(failed)).not.toMatch(/East|Secret/);
    expect(failed.suggestions[0]).toBe('Why did I miss question 4?');
    expect((await ask(learner, failed.suggestions[0])).message).toMatch('Question 4.');
    expect((await ask(learner, 'where am I struggling?')).message).toMatch(
      'you missed 3 questions',
    );

    await learner.takeQuiz(moduleId, 3);
    expect((await ask(learner, 'why did I miss that question?')).message).toMatch(
      /The answer is “West”[^]*Secret explanation 3/,
    );
  });

  it('keep it quiet from the start of a quiz to its end, on any page', async () => {
    const { id } = await learner.startQuiz(await readModule());
    expect(await ask(learner, 'what is a hallucination?', { currentPage: '/tools' })).toMatchObject(
      {
        message: expect.stringMatching('You have a quiz open'),
        citations: [],
      },
    );
    await learner.answer(id, 'q0', 0);
    await learner.post(`/api/quiz-attempts/${id}/submit`).expect(200);
    expect((await ask(learner, 'what is a hallucination?')).source).toBe('course');
  });
});

describe('a conversation', () => {
  it('is kept with its ratings, for its owner alone, until it is cleared', async () => {
    expect(learner.user.lastMentorInteraction).toBeNull();
    const { message, ...answer } = await ask(learner, ' what is a hallucination? ');
    await rate(learner, answer.id, 'up').expect(204);
    await rate(admin, answer.id, 'down').expect(404);
    await admin.delete(MESSAGES).expect(204);

    expect(await learner.read(MESSAGES)).toMatchObject([
      { role: 'user', content: 'what is a hallucination?' },
      { role: 'assistant', content: message, rating: 'up', ...answer },
    ]);
    await eventually(async () =>
      expect((await learner.read('/api/auth/user')).lastMentorInteraction).not.toBeNull(),
    );

    await learner.delete(MESSAGES).expect(204);
    expect(await learner.read(MESSAGES)).toEqual([]);
    await rate(learner, answer.id, 'down').expect(404);
    expect((await ask(learner, 'tell me more')).message).toMatch('Which subject');
  });

  it('leaves what it could not answer for the admin, grouped and with no name', async () => {
    const word = newWord();
    await ask(await Client.learner(url), `${word} recipes?`);
    await ask(learner, `I am Zuleika. Any recipe for ${word}?`);
    await learner.delete(MESSAGES).expect(204);

    const gaps = await gapsWith(word);
    expect(gaps).toMatchObject([
      { question: `I am [name]. Any recipe for ${word}?`, unanswered: 2, learners: 2 },
    ]);
    await admin.delete(`/api/admin/mentor/gaps/${gaps[0].id}`).expect(204);
    expect(await gapsWith(word)).toEqual([]);
  });

  it('does the same with an answer that got a thumbs down, unless that is taken back', async () => {
    const word = newWord();
    const { id } = await ask(learner, `explain this section to a ${word}`);
    await rate(learner, id, 'down').expect(204);
    expect(await gapsWith(word)).toMatchObject([{ unanswered: 0, unhelpful: 1 }]);
    await rate(learner, id, null).expect(204);
    expect(await gapsWith(word)).toEqual([]);
  });
});
