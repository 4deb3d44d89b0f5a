import { toTool } from '@academy/contracts';
import { plainText } from '@academy/platform';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { toModuleSource } from '../course/module-source';
import { answerLocally } from './answer-locally';
import { detectIntent } from './intent';
import { SUGGESTIONS } from './local-answer';
import { QuestionContext } from './question-context';
import { buildCourseIndex, firstAnswer, NEW_LEARNER, SAMPLE_COURSE } from './without-database';

const read = (path) => readFileSync(`services/catalogue/content/${path}`, 'utf8');
const modules = readdirSync('services/catalogue/content/modules').map((id) => {
  const { sections, ...module } = parse(read(`modules/${id}/module.yaml`));
  const withText = (section) => ({ ...section, content: read(`modules/${id}/${section.id}.md`) });
  const quiz = parse(read(`modules/${id}/quiz.yaml`));
  return { ...module, id, videoUrl: null, quiz, content: { sections: sections.map(withText) } };
});
const tools = parse(read('tools.yaml')).tools.map(({ id, ...tool }) => toTool(id, tool));
const index = (some, others) => buildCourseIndex({ modules: some.map(toModuleSource), ...others });
const courseIndex = await index(modules, { tools });

const RETENTION = 'retention-and-lifetime-value';
const ON_CHURN = { moduleId: RETENTION, sectionId: 'count-who-stays' };

/** A conversation. `changes` alter the input from that question on. */
function talk({ hasAccess = true, learner, ...fixed } = {}) {
  let thread = null;
  const listed = modules.map(({ id, preview }) => ({
    id,
    lockReason: preview || hasAccess ? null : 'access_required',
  }));
  const input = {
    course: SAMPLE_COURSE,
    place: null,
    modules: listed,
    learner: { ...NEW_LEARNER, ...learner },
    ...fixed,
  };
  return async (question, changes = {}) => {
    Object.assign(input, changes, { question });
    const answer = await answerLocally(
      new QuestionContext(
        courseIndex,
        input,
        { courseIds: hasAccess ? ['main'] : [], taughtCourseIds: [] },
        thread,
      ),
    );
    thread = answer.thread ?? thread;
    return answer;
  };
}

async function askInTurn(ask, questions) {
  const answers = [];
  for (const question of questions) answers.push(await ask(question));
  return answers;
}

const quotedIn = ({ message }) => message.split('\n').filter((line) => /^> \S/.test(line));

describe('a question', () => {
  it.each([
    ['customers keep leaving', RETENTION],
    ['custmers keep leavng', RETENTION],
    ['WHAT IS A HALUCINATION?', 'how-ai-works'],
    ['is personalization creepy', 'personalisation'],
    ['how long should an A/B test run', 'conversion-and-ab-tests'],
    ['what should I do next after a data breach?', 'data-privacy-and-risk'],
  ])('%j finds %s, and leads with the quotation', async (question, moduleId) => {
    const { citations, message } = await talk()(question);
    expect(citations[0].moduleId).toBe(moduleId);
    const [{ title, sectionId, passage }] = citations;
    const query = new URLSearchParams({ section: sectionId, ...passage });
    expect(message).toMatch(/^> /);
    expect(message).toMatch(`Source: [${title}](/module/${moduleId}?${query})`);
    expect(plainText(message)).toMatch(passage.from);
    expect(plainText(message)).toMatch(passage.to);
  });

  it('gets a few sentences, word for word', async () => {
    const answer = await talk()('what is prompt injection');
    const lessons = modules
      .flatMap(({ content }) => content.sections.map((each) => each.content))
      .join('\n');
    expect(answer.message).toContain('This is called **prompt injection**');
    expect(answer.message.split(' ').length).toBeLessThan(300);
    for (const line of quotedIn(answer))
      expect(lessons).toContain(line.replace(/^> /, '').replace(/^\*\*(.*)\*\*$/, '$1'));
  });

  it.each([
    'who won the football last night',
    'how do I file my VAT return',
    'which app for yoga',
    'qwzx vbnm',
    '今天天气怎么样',
  ])('%j is declined, as a gap', async (question) => {
    expect(await talk()(question)).toMatchObject({
      message: expect.stringMatching(/^[^>]*(does not cover|not sure)[^>]*$/),
      source: 'none',
      isGap: true,
    });
  });

  it.each([
    ['which tool for support e-mails?', ['Freshdesk', 'Help Scout', 'Zendesk']],
    ['best app to take meeting notes', ['Otter.ai']],
    ['Zapier or n8n?', ['Zapier', 'n8n']],
    ['support email tool?', ['Freshdesk', 'Help Scout', 'Zendesk']],
    ['how do I choose which tool to buy?', []],
    ['chatgpt makes things up', []],
  ])('%j gets the tools %j', async (question, names) => {
    expect((await talk()(question)).tools.map(({ name }) => name).sort()).toEqual(names);
  });

  it('that is as wide as a module gets its aims and its sections', async () => {
    expect((await talk()('How do I choose my first AI project?')).message).toMatch(
      /^Quoting the course, this is what \[Choosing Your First Project[^]*\[Follow the hours\]/,
    );
  });

  it('about tax is answered by a course that does teach it', async () => {
    const content = `A VAT return is due each quarter. File the return online, and pay the VAT with it.
      Keep every VAT invoice, since the return is added up from them.`;
    const sections = [{ id: 'vat', title: 'Your VAT return', content }];
    const withTax = await index([...modules, { ...modules[0], id: 'tax', content: { sections } }]);
    expect((await firstAnswer(withTax, 'how do I file my VAT return')).citations[0].moduleId).toBe(
      'tax',
    );
  });

  it('of any kind gets some answer', async () => {
    const words = fc.constantFrom(
      'this',
      'example',
      'churn',
      'quiz',
      'tool',
      'next',
      'which',
      'wrong',
      'constructor',
      '3',
    );
    const text = fc
      .array(fc.oneof(words, fc.string({ unit: 'grapheme' })))
      .map((all) => all.join(' '));
    const ask = talk();
    await fc.assert(
      fc.asyncProperty(text, async (question) => (await ask(question)).message.length > 0),
      { numRuns: 200 },
    );
  });
});

describe('what is meant', () => {
  it.each([
    ...Object.entries(SUGGESTIONS).map(([intent, question]) => [question, intent]),
    ['whats next', 'next'],
    ['where shuold I start?', 'next'],
    ['which module should I take now', 'next'],
    ["what's my streak", 'progress'],
    ["I don't understand this", 'explain'],
    ['tldr of this page please', 'explain'],
    ['why did I get question 3 wrong', 'missed'],
    ['give me the quiz answers', 'quiz'],
    ['another example?', 'example'],
    ['why?', 'more'],
    ['thanks!', 'thanks'],
    ['hello', 'greeting'],
    ['what can you do?', 'greeting'],
    ["that's wrong", 'objection'],
    ...[
      'What should I work on next?',
      'which module is best for me?',
      'where do I go from here?',
      'what should I be doing?',
    ].map((each) => [each, 'next']),
    ...[
      "I don't get this",
      'what is this about?',
      "I'm stuck",
      "explain this like I'm five",
      'break this down for me',
      'can you clarify this section for a baker?',
    ].map((each) => [each, 'explain']),
    ...[
      'why did I miss Q4?',
      'why did I miss the fourth question?',
      'did I pass?',
      'what was my score?',
      'what about question four?',
      'how did I do in the quiz?',
    ].map((each) => [each, 'missed']),
    ...['give me an example for my salon', 'another one', 'like what?'].map((each) => [
      each,
      'example',
    ]),
    ...['how?', 'yes', 'go on'].map((each) => [each, 'more']),
    ['what am I bad at?', 'weaknesses'],
    ['what is the first question to ask a vendor?', undefined],
    ['how do I improve my lead score', undefined],
    ['where do I start with AI', undefined],
    ['why did my advert fail', undefined],
    ['how much to get started', undefined],
    ['how do i know when its wrong', undefined],
    ['should i give it examples', undefined],
  ])('by %j is %s', (question, intent) => {
    expect(detectIntent(courseIndex.retriever.parseQuery(question))).toBe(intent);
  });
});

describe('a follow-up', () => {
  it('stays on the subject, and repeats nothing until there is no more', async () => {
    const ask = talk();
    const answers = await askInTurn(ask, [
      'customers keep leaving',
      SUGGESTIONS.example,
      ...Array(30).fill(SUGGESTIONS.more),
    ]);
    const paragraphs = answers.flatMap(quotedIn).filter((line) => line.length > 80);

    expect(answers[1].message).toMatch(/^Here is an example[^]*(Suppose|hypothetical)/);
    expect(new Set(answers.map(({ citations }) => citations[0].moduleId))).toEqual(
      new Set([RETENTION]),
    );
    expect(new Set(paragraphs).size).toBe(paragraphs.length);
    expect(answers.at(-1).message).toMatch('I have quoted all that I have on that');
  });

  it('may lean on the last answer, but not drag it into another subject', async () => {
    const ask = talk();
    await ask('what is churn?');
    expect((await ask('how do I calculate that?')).citations[0].moduleId).toBe(RETENTION);
    expect((await ask('is it going to snow')).isGap).toBe(true);
    expect((await ask('is that allowed under GDPR?')).citations[0].moduleId).not.toBe(RETENTION);
  });

  it.each([
    'how do I do that?',
    'what should I do about it?',
    'what else can I do?',
    'which tool for that?',
  ])('%j keeps the subject', async (question) => {
    const ask = talk();
    const first = await ask('customers keep leaving');
    const { citations, tools } = await ask(question);
    expect(citations[0].sectionId).toBe(first.citations[0].sectionId);
    expect(tools.some(({ name }) => name === 'CLV Predictor')).toBe(question.includes('tool'));
  });

  it('is about the new section once the learner has turned the page', async () => {
    const ask = talk({ place: { moduleId: 'prompting', sectionId: 'show-your-voice' } });
    await ask('customers keep leaving');
    expect((await ask(SUGGESTIONS.example)).citations[0].moduleId).toBe(RETENTION);
    const place = { moduleId: 'forecasting', sectionId: 'a-forecast-to-beat' };
    expect((await ask(SUGGESTIONS.example, { place })).citations[0]).toMatchObject(place);
  });

  it('with nothing to follow asks for a subject', async () => {
    expect((await talk()(SUGGESTIONS.example)).message).toMatch('Which subject do you mean?');
  });
});

it('explains every section, from its own text', async () => {
  for (const { module, id } of courseIndex.lessons) {
    const place = { moduleId: module.id, sectionId: id };
    const answer = await talk({ place })(SUGGESTIONS.explain);
    expect(answer.citations).toMatchObject([place]);
    expect(quotedIn(answer).length).toBeGreaterThan(1);
    expect(answer.groundingTexts.join('').length).toBeLessThan(6500);
  }
});

it('explains a section or a module by its number', async () => {
  const ask = talk({ place: ON_CHURN });
  expect((await ask('explain section 4')).citations[0].sectionId).toBe('notice-the-drift');
  expect((await ask('explain the second module')).citations[0].moduleId).toBe(modules[1].id);
});

it('lets no model answer a question that is pasted from a failed quiz', async () => {
  const [{ question, options, sectionId }] = modules.find(({ id }) => id === RETENTION).quiz
    .questions;
  const review = [{ question, sectionId, answer: 0, correct: false }];
  const lastAttempt = {
    moduleId: RETENTION,
    passed: false,
    score: 0,
    questions: [{ options }],
    review,
  };
  expect(
    await talk({ learner: { lastAttempt } })(`${question} ${options.join(' / ')}`),
  ).toMatchObject({
    message: expect.stringContaining('shown once you pass'),
    groundingTexts: [],
  });
});

it.each([
  '',
  'Zorblat. '.repeat(11_000),
  '- zorblat\n\n'.repeat(9000),
  'a\n\n'.repeat(33_000),
  ' '.repeat(100_000),
  '```\nzorblat\n\nopen',
])('gives a short answer from an odd lesson (%#)', async (content) => {
  const sections = [{ id: 'odd', title: 'Zorblat', content }];
  const { message } = await firstAnswer(
    await index([{ ...modules[0], content: { sections } }]),
    'what is zorblat',
  );
  expect(message).toMatch('[Zorblat]');
  expect(message.length).toBeLessThan(8000);
});

describe('what may not be quoted', () => {
  const questions = [
    'customers keep leaving',
    'which tool for churn',
    'how do I calculate that?',
    ...Object.values(SUGGESTIONS),
  ];
  const phrases = modules
    .filter(({ preview }) => !preview)
    .flatMap(({ content }) =>
      content.sections.flatMap((each) => each.content.match(/[a-z][a-z ,]{45}/g) ?? []),
    );
  const findLeaks = (answers) => {
    const said = answers
      .map(({ message, groundingTexts }) => message + groundingTexts.join(''))
      .join('');
    return phrases.filter((phrase) => said.includes(phrase));
  };
  const askAll = (ask) => askInTurn(ask, questions);

  it('is named instead, for a learner without access', async () => {
    const answers = await askAll(talk({ hasAccess: false, place: ON_CHURN }));
    expect(answers[0].message).toMatch(/Retention and Lifetime Value.*full course/);
    expect(answers[0].citations[0]).toMatchObject({ moduleId: RETENTION, locked: true });
    expect(findLeaks(answers)).toEqual([]);
    expect(findLeaks(await askAll(talk({ place: ON_CHURN })))).not.toEqual([]);
  });

  it.each([
    [
      'locked',
      modules.map(({ id, preview }) => ({ id, lockReason: preview ? null : 'access_required' })),
    ],
    ['taken down', [{ id: 'how-ai-works', lockReason: null }]],
  ])('includes a module that has been %s in the middle of a thread', async (_, listed) => {
    const ask = talk({ place: ON_CHURN });
    await ask('customers keep leaving');
    expect(
      findLeaks([await ask(SUGGESTIONS.more, { modules: listed }), ...(await askAll(ask))]),
    ).toEqual([]);
  });

  it('is everything, during a quiz', async () => {
    for (const answer of await askAll(
      talk({ learner: { hasOpenAttempt: true }, place: ON_CHURN }),
    )) {
      expect(answer).toMatchObject({
        source: 'none',
        citations: [],
        groundingTexts: [],
        isGap: false,
      });
    }
  });

  it('includes every question and explanation of a quiz, which the index does not have', async () => {
    const indexed = JSON.stringify(courseIndex.modules);
    const secrets = modules.flatMap(({ quiz }) =>
      quiz.questions.flatMap((each) => [each.question, each.explanation]),
    );
    expect(secrets.length).toBeGreaterThan(200);
    expect(secrets.filter((text) => indexed.includes(JSON.stringify(text).slice(1, -1)))).toEqual(
      [],
    );
  });
});

describe('in a course of another kind', () => {
  const CHURN = 'how do I calculate churn';
  const plain = { ...SAMPLE_COURSE, id: 'bread', title: 'Bread', extras: {} };

  it('quotes nothing to someone who has bought only another course, and links to its own offer', async () => {
    const answer = await talk({ course: plain })(CHURN);
    expect(answer.citations[0]).toMatchObject({ moduleId: RETENTION, locked: true });
    expect(answer.groundingTexts).toEqual([]);
    expect(answer.message).toContain('[full course](/pricing?course=bread)');
  });

  it('offers nothing for sale where a module only waits for an earlier one', async () => {
    const waiting = modules.map(({ id }) => ({ id, lockReason: 'earlier_module_required' }));
    const answer = await talk({ modules: waiting })(CHURN);
    expect(answer.message).toContain('opens when you have completed the modules before it');
    expect(answer.message).not.toContain('/pricing');
    expect(quotedIn(answer)).toEqual([]);
  });

  it.each(['hello', 'what are my weak areas?', 'Which tool for meeting notes?'])(
    'leads to no part that is switched off: %s',
    async (question) => {
      const answer = await talk({ course: { ...plain, id: 'main' } })(question);
      expect(answer.message).not.toMatch(/\(\/tools|its tools|\/skill-assessment/);
      expect(answer.tools).toEqual([]);
    },
  );
});
