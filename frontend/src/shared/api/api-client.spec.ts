import { FakeApi, noContent } from '../../testing';
import { api } from './api-client';
import { apiUrl } from './api-url';
import { explain } from './errors';

describe('a call', () => {
  it('encodes path parameters, and leaves out query parameters that are undefined', () => {
    expect(apiUrl.get('/api/modules/{id}', { path: { id: 'a/b?c' } })).toBe(
      '/api/modules/a%2Fb%3Fc',
    );
    expect(apiUrl.get('/api/xp-ledger', { query: { limit: undefined, offset: 0 } })).toBe(
      '/api/xp-ledger?offset=0',
    );
  });

  it('answers null where there is no content', async () => {
    new FakeApi({ 'DELETE /api/ai-mentor/messages': noContent });

    expect(await api.delete('/api/ai-mentor/messages')).toBeNull();
  });

  it('reads the length of a whole list from the header of its page', async () => {
    const page = Response.json([{ xp: 20 }], { headers: { 'x-total-count': '41' } });
    new FakeApi({ 'GET /api/xp-ledger?limit=1': page });

    expect(await api.getPage('/api/xp-ledger', { query: { limit: 1 } })).toEqual({
      items: [{ xp: 20 }],
      total: 41,
    });
  });

  it('sends a file as it is', async () => {
    const file = new Blob(['Email']);
    let sent;
    new FakeApi({
      'POST /api/admin/imports/learners': (_, request) => {
        sent = request;
        return {};
      },
    });

    await api.post('/api/admin/imports/learners', { body: file });

    expect(sent.body).toBe(file);
    expect(sent.headers['Content-Type']).toBe('application/octet-stream');
  });
});

describe('a failed call', () => {
  it.each([
    [new Response('No such thing', { status: 404 }), '404: No such thing'],
    [new Response(null, { status: 502, statusText: 'Bad Gateway' }), '502: Bad Gateway'],
  ])('has the status and the body or status text as its message (%#)', async (answer, message) => {
    new FakeApi({ 'GET /api/stats': answer });

    await expect(api.get('/api/stats')).rejects.toThrow(message);
  });

  it("is explained without a proxy's HTML", async () => {
    new FakeApi({ 'GET /api/stats': new Response('<h1>Timeout</h1>', { status: 504 }) });

    expect(await api.get('/api/stats').catch(explain)).toMatch(/^We cannot reach the academy/);
  });
});
