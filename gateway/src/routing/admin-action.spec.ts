import { readAdminAction } from './admin-action';

const read = ({ method = 'POST', audit, query = {}, params = {} }) =>
  readAdminAction({
    method,
    query,
    params,
    routeOptions: { url: '/api/things/:id', config: { declared: { audit } } },
  });

it.each([
  [{ audit: 'always' }, 'POST /api/things/:id'],
  [{ audit: 'always', method: 'GET' }, 'GET /api/things/:id'],
  [{ audit: 'always', method: 'HEAD' }, undefined],
  [{ audit: 'when-applied', query: { apply: 'true' } }, 'POST /api/things/:id'],
  [{ audit: 'when-applied', query: { apply: 'false' } }, undefined],
  [{ audit: 'when-applied' }, undefined],
  [{ audit: 'never' }, undefined],
  [{}, undefined],
])('%j is audited as %s', (request, route) => {
  expect(read(request)?.route).toBe(route);
});

it('keeps only ids from the path', () => {
  const params = { id: 'first-steps', email: 'someone@example.com' };
  expect(read({ audit: 'always', params }).ids).toEqual(['first-steps']);
});
