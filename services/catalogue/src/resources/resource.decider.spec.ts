import { resourceDecider } from './resource.decider';

const tool = (name) => ({ kind: 'tool', id: 'anvil', value: { name } });
const fromFiles = (name) => ({ type: 'load-from-files', position: 3, ...tool(name) });
const byAdmin = (name) => ({ type: 'save', nextPosition: 9, ...tool(name) });
const deletion = { type: 'delete', kind: 'tool', id: 'anvil' };

const after = (...commands) =>
  commands.reduce(
    (state, command) =>
      resourceDecider.decide(command, state).reduce(resourceDecider.evolve, state),
    resourceDecider.initial,
  );

it("takes a later release's version, and records nothing when it is the same", () => {
  expect(after(fromFiles('Old'), fromFiles('New')).value.name).toBe('New');
  expect(resourceDecider.decide(fromFiles('Old'), after(fromFiles('Old')))).toEqual([]);
});

it("keeps an admin's edit, in its place, whatever the files say later", () => {
  expect(after(fromFiles('Old'), byAdmin('Mine'), fromFiles('New'))).toMatchObject({
    position: 3,
    value: { name: 'Mine' },
  });
});

it('lets only an admin bring back what was deleted', () => {
  expect(after(fromFiles('Old'), deletion, fromFiles('New'))).toBe('deleted');
  expect(after(fromFiles('Old'), deletion, byAdmin('Again')).position).toBe(9);
});

it("keeps a template's file when its details are edited, and makes none without one", () => {
  const template = { kind: 'template', id: 'plan' };
  const loaded = { type: 'load-from-files', ...template, value: { title: 'Old', file: 'bytes' } };
  const edit = { type: 'save', ...template, value: { title: 'Mine' } };

  expect(after(loaded, edit).value).toEqual({ title: 'Mine', file: 'bytes' });
  expect(() => after(edit)).toThrow('not found');
});

it('never lets a new one replace another', () => {
  const creation = { ...byAdmin('New'), type: 'create' };
  expect(after(creation).value.name).toBe('New');
  expect(() => after(fromFiles('Old'), creation)).toThrow('Another item has this id');
});
