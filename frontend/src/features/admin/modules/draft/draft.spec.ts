import { toLearnerModule } from '../preview/learner-module';
import { listChanges } from './changes';
import { toDraft, toInput, newDraft, newQuestion } from './draft';
import { merge } from './merge';
import { DEFAULT_VALUES, FIELD_NAMES, MODULE_FIELDS } from './module-fields';
import { itemProblems, toProblems } from './problems';
import { unsavedEdits } from './unsaved-edits';

/** `b:New` is the section `b` with the text "New". */
const withSections = (names, details = {}) => ({
  ...newDraft('main', []),
  sections: names.split(' ').map((name) => {
    const [id, content = 'Old'] = name.split(':');
    return { id, title: id, content, estimatedMinutes: 1 };
  }),
  ...details,
});

function otherValue(name) {
  const value = DEFAULT_VALUES[name];
  if (typeof value === 'number' || MODULE_FIELDS[name].validate) return value + 1;
  if (typeof value === 'boolean') return !value;
  return Array.isArray(value) ? ['save_time'] : 'Other';
}

it.each([
  ['each edits another section', 'a:Mine b c', 'a b:Theirs c', 'a:Mine b:Theirs c'],
  ['both edit one section', 'a:Mine b c', 'a:Theirs b c', 'a:Mine b c'],
  ['each adds one', 'a b c mine', 'theirs a b c', 'theirs a b c mine'],
  ['they remove what I edit', 'a b:Mine c', 'a', 'a b:Mine'],
  ['I reorder what they edit', 'c a b', 'a:Theirs b c', 'c a:Theirs b'],
  ['they reorder and I remove', 'a c', 'c b a', 'c a'],
  ['together we remove all', 'a', 'b c', 'a'],
])('merges when %s', (_, mine, theirs, merged) => {
  expect(
    merge(
      withSections('a b c'),
      withSections(mine, { title: 'Mine' }),
      withSections(theirs, { moduleNumber: 7 }),
    ),
  ).toEqual(withSections(merged, { title: 'Mine', moduleNumber: 7 }));
});

it('lists what changed, and nothing else', () => {
  const changes = listChanges(withSections('a b c'), withSections('b:New a d', { preview: true }));
  expect(changes.map(({ label }) => label)).toEqual([
    'Free preview',
    'Section: b',
    'Section added: d',
    'Section removed: c',
    'Section order',
  ]);
});

it.each(FIELD_NAMES)('lists, merges and sends a change to %s', (name) => {
  const base = withSections('a');
  const value = otherValue(name);
  const mine = { ...base, [name]: value };

  expect(listChanges(base, mine).map(({ label }) => label)).toEqual([MODULE_FIELDS[name].label]);
  const input = toInput(merge(base, mine, withSections('a:Theirs')));
  expect(MODULE_FIELDS[name].part === 'quiz' ? input.quiz : input).toHaveProperty(name, value);
});

it('sends objectives without blank lines or spaces around them', () => {
  const draft = withSections('a', { objectives: [' Price it ', '', 'Sell it'] });
  expect(toInput(draft).objectives).toEqual(['Price it', 'Sell it']);
});

it('sends no question that names a section which was removed', () => {
  const questions = [newQuestion({ sectionId: 'a' }), newQuestion({ sectionId: 'gone' })];
  const { quiz } = toInput(withSections('a', { questions }));
  expect(quiz.questions.map(({ sectionId }) => sectionId)).toEqual(['a', null]);
});

it("ties the server's complaints to ids", () => {
  const errors = { 'content.sections.1.title': 'Is empty', 'quiz.timeLimit': 'Is too long' };
  const problems = toProblems(errors, withSections('a b'));
  expect(problems.timeLimit).toBe('Is too long');
  expect(itemProblems(problems, 'sections', 'b')).toEqual({ title: 'Is empty' });
});

it('starts a module as a draft, after the last', () => {
  expect(newDraft('main', [{ moduleNumber: 9 }, { moduleNumber: 2 }])).toMatchObject({
    status: 'draft',
    moduleNumber: 10,
  });
});

it('sends nothing while a number is wrong, and names each one', () => {
  const draft = withSections('a b', { passingScore: '800', timeLimit: '0', moduleNumber: null });
  draft.sections[1].estimatedMinutes = '7,5';
  const fields = {
    moduleNumber: 'Must not be empty',
    'quiz.passingScore': 'Must be at most 100%',
    'quiz.timeLimit': 'Must be at least 1',
    'content.sections.1.estimatedMinutes': 'Must be a whole number',
  };
  expect(() => toInput(draft)).toThrow(expect.objectContaining({ fields }));
});

it('shuffles options unless told not to, which is merged, listed and sent like any change', () => {
  const base = toDraft({ ...toInput(withSections('a')), quiz: { questions: [newQuestion()] } });
  const mine = { ...base, shuffleOptions: false };

  expect(listChanges(base, mine)).toEqual([
    { label: 'Shuffle the options', before: 'Yes', after: 'No' },
  ]);
  expect(toInput(merge(base, mine, { ...base, title: 'Theirs' }))).toMatchObject({
    title: 'Theirs',
    quiz: { shuffleOptions: false },
  });
});

it('recovers unsaved work that lacks a newer field', () => {
  const { shuffleOptions, ...base } = withSections('a');
  unsavedEdits('ana', 'main').save('one', { base, draft: { ...base, title: 'Kept' } });
  expect(unsavedEdits('ana', 'main').list().get('one').draft).toMatchObject({
    title: 'Kept',
    shuffleOptions: true,
  });
});

it.each([
  ['a new module', undefined, 31, 4, 4],
  ['a new module that shares a number', undefined, 10, 2, 4],
  ['a draft', 'hidden', 15, 2, 4],
  ['a published module', 'middle', 20, 2, 3],
  ['a module that takes the number of a younger one', 'last', 10, 1, 3],
])('previews %s at its real position', (_, id, typed, moduleNumber, totalModules) => {
  const modules = [
    { id: 'first', status: 'published', moduleNumber: 10, createdAt: '2027-01-02' },
    { id: 'hidden', status: 'draft', moduleNumber: 15, createdAt: '2027-01-03' },
    { id: 'middle', status: 'published', moduleNumber: 20, createdAt: '2027-01-04' },
    { id: 'last', status: 'published', moduleNumber: 30, createdAt: '2027-01-01' },
  ];
  expect(toLearnerModule(withSections('a', { moduleNumber: typed }), modules, id)).toMatchObject({
    moduleNumber,
    totalModules,
  });
});

describe('what a section holds besides its lesson', () => {
  const exercise = {
    title: 'Your floor',
    brief: 'Work it out.',
    fields: [{ id: 'floor', label: 'Floor', type: 'number', unit: '$' }],
    rubric: [{ id: 'hours', criterion: 'Counts billed hours' }],
    example: '$60',
    review: 'self',
    required: false,
    estimatedMinutes: 5,
  };
  const quick = (id, changes) => ({
    id,
    type: 'text',
    question: id,
    acceptedAnswers: ['Cash'],
    explanation: '',
    ...changes,
  });
  const withSection = (changes) => {
    const draft = withSections('a');
    return { ...draft, sections: [{ ...draft.sections[0], ...changes }] };
  };
  const base = withSection({ exercise, quickQuestions: [quick('one')] });

  it('is sent and previewed as it came, without the keys in the preview', () => {
    expect(toInput(base).content.sections[0]).toMatchObject(base.sections[0]);
    const [section] = toLearnerModule(base, []).content.sections;
    expect(section.exercise).toEqual(exercise);
    expect(JSON.stringify(section.quickQuestions)).not.toContain('Cash');
  });

  it('is merged apart from the lesson, and listed apart from it', () => {
    const mine = withSection({
      exercise,
      content: 'Mine',
      quickQuestions: [quick('one'), quick('mine')],
    });
    const theirs = withSection({
      exercise: { ...exercise, required: true },
      quickQuestions: [quick('one', { acceptedAnswers: ['Money'] })],
    });

    const merged = merge(base, mine, theirs);

    expect(merged).toEqual(
      withSection({
        ...theirs.sections[0],
        content: 'Mine',
        quickQuestions: [...theirs.sections[0].quickQuestions, quick('mine')],
      }),
    );
    expect(listChanges(base, merged).map(({ label }) => label)).toEqual([
      'Section: a',
      'Exercise: Your floor',
      'Quick question: one',
      'Quick question added: mine',
    ]);
  });

  it("gets the server's complaints by id", () => {
    const errors = { 'content.sections.0.quickQuestions.0.acceptedAnswers': 'Item 2: is too long' };
    const ofSection = itemProblems(toProblems(errors, base), 'sections', 'a');
    expect(itemProblems(ofSection, 'quickQuestions', 'one')).toEqual({
      acceptedAnswers: 'Answer 2: is too long',
    });
  });
});

it("sends only the fields of a question's own type, and no number that is mistyped", () => {
  const question = newQuestion({ type: 'number', question: 'How long?', correctNumber: 7.5 });
  expect(toInput(withSections('a', { questions: [question] })).quiz.questions).toEqual([
    {
      id: question.id,
      type: 'number',
      question: 'How long?',
      correctNumber: 7.5,
      tolerance: 0,
      explanation: '',
      sectionId: null,
    },
  ]);

  const mistyped = withSections('a', { questions: [{ ...question, tolerance: '-1' }] });
  const fields = { 'quiz.questions.0.tolerance': 'Must not be negative' };
  expect(() => toInput(mistyped)).toThrow(expect.objectContaining({ fields }));
});
