import { Client } from '@academy/testing';
import { Agent } from 'node:http';

// The API suite's academy is never restarted, so its clients can keep their connections open.

beforeAll(() => {
  Client.agent = new Agent({ keepAlive: true });
});

afterAll(() => {
  Client.agent.destroy();
  Client.agent = undefined;
});
