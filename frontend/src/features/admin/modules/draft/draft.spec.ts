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
  if (typeof value === 'number') return value + 1;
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
