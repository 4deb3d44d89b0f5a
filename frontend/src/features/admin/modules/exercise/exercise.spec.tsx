import { screen, waitFor, within } from '@testing-library/react';
import { aUser, openApp, refusal } from '../../../../testing';
import { supportAntDesign } from '../../../../testing/ant-design';
import { newDraft, toInput } from '../draft/draft';
import { DEFAULT_VALUES } from '../draft/module-fields';
import { toProblems } from '../draft/problems';
import { toLearnerModule } from '../preview/learner-module';
import { listEarlierExercises } from './earlier-exercises';

const EXERCISE = {
  title: 'Price a loaf',
  brief: 'Work it out.',
  fields: [
    { id: 'plan', label: 'Plan', type: 'text' },
    {
      id: 'rivals',
      label: 'Rivals',
      type: 'table',
      columns: [{ id: 'who', label: 'Who', type: 'text' }],
    },
  ],
  rubric: [{ id: 'costs', criterion: 'Covers the costs' }],
  example: '',
  review: 'staff',
  required: false,
  estimatedMinutes: 5,
};
const aSection = (id, exercise?) => ({
  id,
  title: id,
  content: 'Text',
  estimatedMinutes: 1,
  exercise,
});
const withSections = (...sections) => ({ ...newDraft('main'), moduleNumber: 2, sections });
const aStoredModule = (id, moduleNumber, ...sections) => ({
  ...DEFAULT_VALUES,
  id,
  moduleNumber,
  title: id,
  courseId: 'main',
  version: 1,
  content: { sections },
  quiz: null,
});

describe('an exercise in a draft', () => {
  it('is sent and previewed with only what its fields’ types use', () => {
    const leftOver = { unit: '$', columns: [{ id: 'c', label: '', type: 'text' }] };
    const choice = { id: 'size', label: 'Size', type: 'choice' };
    const draft = withSections(
      aSection('a', {
        ...EXERCISE,
        fields: [{ ...choice, ...leftOver, options: [' Small', '', 'Large'] }],
        rubric: [{ ...EXERCISE.rubric[0], sectionId: 'removed' }],
      }),
      aSection('b'),
    );

    const written = { ...EXERCISE, fields: [{ ...choice, options: ['Small', 'Large'] }] };
    expect(toInput(draft).content.sections.map(({ exercise }) => exercise)).toEqual([
      written,
      null,
    ]);
    expect(toLearnerModule(draft, []).content.sections[0].exercise).toEqual(written);
  });

  it('is not sent with mistyped minutes', () => {
    const draft = withSections(aSection('a', { ...EXERCISE, estimatedMinutes: 'ten' }));
    const fields = { 'content.sections.0.exercise.estimatedMinutes': expect.any(String) };
    expect(() => toInput(draft)).toThrow(expect.objectContaining({ fields }));
  });

  it.each([
    ['title', 'title'],
    ['fields', 'fields'],
    ['fields.1.columns.0.label', 'fields.rivals.columns.who.label'],
    ['rubric.0.criterion', 'rubric.costs.criterion'],
  ])('gets a complaint about %s by id', (path, byId) => {
    const draft = withSections(aSection('a', EXERCISE));
    expect(toProblems({ [`content.sections.0.exercise.${path}`]: 'Wrong' }, draft)).toEqual({
      [`sections.a.exercise.${byId}`]: 'Wrong',
    });
  });

  it('can build on earlier exercises, and on the one that it names already', () => {
    const draft = withSections(...['a', 'b', 'c'].map((id) => aSection(id, EXERCISE)));
    const modules = [1, 3].map((n) =>
      aStoredModule(`m${n}`, n, aSection('x', EXERCISE), aSection('y')),
    );
    const listKeys = (chosen?) =>
      listEarlierExercises({ draft, sectionId: 'b' }, modules, chosen).map(({ key }) => key);

    expect(listKeys()).toEqual(['m1/x', '/a']);
    expect(listKeys({ moduleId: 'm3', sectionId: 'x' })).toEqual(['m1/x', 'm3/x', '/a']);
  });
});

describe('the editor', () => {
  const SAVE = 'PUT /api/admin/modules/pricing';
  supportAntDesign();

  function open(exercise, answers = {}) {
    const module = aStoredModule('pricing', 1, aSection('a', exercise));
    const permissions = ['courses:read', 'modules:read', 'modules:write'];
    const app = openApp('/admin/modules/pricing/edit', {
      'GET /api/auth/user': aUser({ role: 'admin', permissions }),
      'GET /api/admin/courses': [],
      'GET /api/admin/modules': [],
      'GET /api/admin/categories': [],
      'GET /api/admin/modules/pricing': module,
      [SAVE]: module,
      ...answers,
    });
    // Finding a button by its role is slow in so large a form.
    const press = async (text) => app.user.click(await screen.findByText(text));
    async function save() {
      await press('Update Module');
      await waitFor(() => expect(app.api.listBodies(SAVE)).toHaveLength(1));
      return app.api.listBodies(SAVE)[0].content.sections[0].exercise;
    }
    return { ...app, press, save };
  }

  it('adds an exercise, which outlasts a reload', async () => {
    const first = open(undefined);
    await first.press('Add Exercise');
    expect(screen.getByLabelText('Exercise title')).toHaveFocus();
    await first.fill({ 'Exercise title': 'Price a loaf', Label: 'Plan' });
    first.close();

    expect(await open(undefined).save()).toMatchObject({
      title: 'Price a loaf',
      fields: [{ id: expect.any(String), label: 'Plan', type: 'text' }],
    });
  });

  it('unfolds as far as the field that the server refused', async () => {
    const fields = { 'content.sections.0.exercise.fields.1.hint': 'Is too long' };
    await open(EXERCISE, { [SAVE]: () => refusal(400, 'invalid', 'Invalid', fields) }).save();
    await within(await screen.findByLabelText('Field 2')).findByText('Is too long');
  });

  it('removes an exercise, once that is confirmed', async () => {
    const { press, save } = open(EXERCISE);
    await press('Exercise: Price a loaf');
    await press('Remove Exercise');
    await press('Remove');
    expect(await save()).toBeNull();
  });
});
