import { aUser } from '../../../testing/fixtures';
import { listPermittedFeatures } from './permitted-features';

const listMenu = (rights) =>
  listPermittedFeatures(aUser(rights)).map(({ menuEntry }) => menuEntry.label);

it('gives each person the features whose permission they hold', () => {
  expect(listMenu({})).toEqual([]);
  expect(listMenu({ permissions: ['users:read', 'courses:read'] })).toEqual(['User Management']);
  expect(listMenu({ coursePermissions: ['learners:list'], taughtCourseIds: ['rye'] })).toEqual([
    'Learners',
  ]);
});
