import { Client } from './client';

it('refuses to make a request without an address', () => {
  expect(() => new Client('').get('/api/site')).toThrow('the academy has not started');
});
