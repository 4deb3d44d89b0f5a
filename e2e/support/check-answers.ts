import { Client } from '@academy/testing';
import { conformanceTo } from './conformance';

// Fails any test of the API suite in which a client gets an answer that the document does not allow.

const problems = [];

beforeAll(async () => {
  const check = conformanceTo(await new Client(process.env.ACADEMY_URL).read('/api/openapi.json'));
  Client.onAnswer = (method, path, response) => {
    for (const problem of check(method, path, response)) {
      problems.push(`${method} ${path} answered ${response.status}: ${problem}`);
    }
  };
});

afterAll(() => {
  Client.onAnswer = undefined;
});

afterEach(() => {
  const offTheDocument = problems.splice(0);
  expect(offTheDocument).toEqual([]);
});
