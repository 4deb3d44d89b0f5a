import { Client } from '@academy/testing';
import { conformanceToAcademy } from './conformance';

// Fails any test of the API suite in which a client gets an answer that the document does not allow.

const problems = [];

beforeAll(async () => {
  const check = await conformanceToAcademy();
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
