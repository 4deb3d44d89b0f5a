import { given, toEventNames } from '@academy/testing';
import { courseDecider } from './course.decider';
import { reposition } from './reposition';

const create = (input) => ({ type: 'create', courseId: 'c', input, slug: 'bread', position: 3 });
const edit = (changes, mayManage = true) => ({ type: 'edit', changes, mayManage });
const load = (content) => ({ type: 'load-from-files', content });

const draft = given(courseDecider).after(create({ title: 'Bread', status: 'draft' }));
const published = draft.after(edit({ status: 'published' }));
const loaded = given(courseDecider).after(load({ title: 'Rye Bread', extras: { tools: true } }));

it('makes a paid, published course with no extras, unless it is told otherwise', () => {
  const { course } = given(courseDecider).after(create({ title: 'Bread' })).state;
  expect(course).toMatchObject({ version: 1, status: 'published', access: 'paid', position: 3 });
  expect(Object.values(course.extras)).not.toContain(true);
  expect(() => given(courseDecider).when(create({}))).toThrow('title: Is required');
});

it('keeps what an edit leaves out, and saves nothing if nothing changes', () => {
  const edited = draft
    .after(edit({ extras: { tools: true } }))
    .after(edit({ extras: { services: true } }));
  expect(edited.state.course).toMatchObject({
    version: 3,
    extras: { tools: true, services: true },
  });
  expect(edited.when(edit({ title: 'Bread' }))).toEqual([]);
  expect(() => edited.when(edit({ version: 2, title: 'Old' }))).toThrow(
    expect.objectContaining({ code: 'stale_version' }),
  );
});

it('archives and publishes again, and never goes back to a draft', () => {
  const archived = published.after(edit({ status: 'archived' }));
  expect(archived.after(edit({ status: 'published' })).state.course.status).toBe('published');
  for (const history of [published, archived]) {
    expect(() => history.when(edit({ status: 'draft' }))).toThrow('cannot be a draft again');
  }
});

it('lets an instructor send back the status and access, and change neither', () => {
  const whole = { ...draft.state.course, title: 'Rolls' };
  expect(draft.after(edit(whole, false)).state.course.title).toBe('Rolls');
  for (const changes of [{ status: 'published' }, { access: 'free' }]) {
    expect(() => draft.when(edit(changes, false))).toThrow('Only an admin');
  }
});

it('deletes only a draft that is not the main course', () => {
  expect(toEventNames(draft.when({ type: 'delete' }))).toEqual(['course-deleted']);
  expect(() => published.when({ type: 'delete' })).toThrow('Archive it instead');
  expect(() => loaded.when({ type: 'delete' })).toThrow('main course');
});

it('follows the course files, at its address and place, until an admin edits it', () => {
  const moved = loaded.after({ type: 'move', position: 5 });
  expect(moved.after(load({ title: 'Spelt' })).state.course).toMatchObject({
    title: 'Spelt',
    slug: 'rye-bread',
    position: 5,
    extras: { tools: false },
  });
  expect(moved.after(edit({ sequential: true })).when(load({ title: 'Spelt' }))).toEqual([]);
});

it('orders courses within the places that they hold', () => {
  const courses = ['a', 'b', 'c'].map((id, index) => ({ id, position: index * 2 }));
  expect(reposition(courses, ['c', 'a'])).toEqual([
    { id: 'c', position: 0 },
    { id: 'a', position: 4 },
  ]);
  expect(() => reposition(courses, ['a', 'a'])).toThrow('each course once');
  expect(() => reposition(courses, ['z', 'a'])).toThrow('Course not found');
});
