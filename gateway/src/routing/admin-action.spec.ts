import { actionOf } from './admin-action';

const of = (method, url, params = {}) => actionOf({ method, routeOptions: { url }, params });

it.each([
  ['POST', '/api/admin/anything/new', true],
  ['GET', '/api/admin/orders.csv', true],
  ['GET', '/api/admin/users/:id/data', true],
  ['GET', '/api/admin/users', false],
  ['HEAD', '/api/admin/orders.csv', false],
  ['POST', '/api/progress', false],
])('%s %s is audited: %s', (method, url, isAudited) => {
  expect(of(method, url)?.route).toBe(isAudited ? `${method} ${url}` : undefined);
});

it('keeps only ids from the path', () => {
  const params = { id: 'first-steps', email: 'someone@example.com' };
  expect(of('DELETE', '/api/admin/quests/:id/:email', params).ids).toEqual(['first-steps']);
});
