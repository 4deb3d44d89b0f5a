import { FakeApi } from '../../testing';
import { api } from './client';
import { explain } from './errors';

describe('a failed call', () => {
  it.each([
    [new Response('No such thing', { status: 404 }), '404: No such thing'],
    [new Response(null, { status: 502, statusText: 'Bad Gateway' }), '502: Bad Gateway'],
  ])('has the status and the body or status text as its message (%#)', async (answer, message) => {
    new FakeApi({ 'GET /api/thing': answer });

    await expect(api.get('/api/thing')).rejects.toThrow(message);
  });

  it("is explained without a proxy's HTML", async () => {
    new FakeApi({ 'GET /api/thing': new Response('<h1>Timeout</h1>', { status: 504 }) });

    expect(await api.get('/api/thing').catch(explain)).toMatch(/^We cannot reach the academy/);
  });
});
