import { given } from '@academy/testing';
import { categoryDecider, listCategories } from './category.decider';

const add = (name, used = []) => ({ type: 'add', name, used });
const remove = (name, used = []) => ({ type: 'remove', name, used });

it('counts modules under one spelling, and lists names that only modules have', () => {
  expect(listCategories(['Sales', 'Ops'], ['SALES', 'Legal', 'sales'])).toEqual([
    { name: 'Sales', moduleCount: 2 },
    { name: 'Ops', moduleCount: 0 },
    { name: 'Legal', moduleCount: 1 },
  ]);
});

it('refuses a name that is a default, was added or is in use, whatever its case', () => {
  const added = given(categoryDecider).after(add('Été'));
  for (const name of ['ui  optimization', 'E\u0301TÉ', 'legal']) {
    expect(() => added.when(add(name, ['Legal']))).toThrow('already exists');
  }
});

it('removes only what no module has, and lets it be added again', () => {
  expect(() => given(categoryDecider).when(remove('UI Optimization', ['ui optimization']))).toThrow(
    'Move its modules',
  );

  const removed = given(categoryDecider).after(remove('ui optimization'));
  expect(removed.state).not.toContain('UI Optimization');
  expect(removed.after(add('UI Optimization')).state).toContain('UI Optimization');
});
