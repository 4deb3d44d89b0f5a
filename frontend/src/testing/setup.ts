import { jest } from '@jest/globals';
import '@testing-library/jest-dom';
import { cleanup, configure } from '@testing-library/react';
import React from 'react';
import { toasts } from '../shared/ui/toasts';
import { FakeEventSource } from './fake-event-source';

// Generous, because the first test of a file also compiles the lazily loaded screens.
configure({ asyncUtilTimeout: 10_000 });
jest.setTimeout(30_000);
// Each failed try of a `findBy…` would print the page. To see it, set DEBUG_PRINT_LIMIT=10000.
if (!process.env.DEBUG_PRINT_LIMIT) {
  configure({ getElementError: (message) => new Error(message ?? undefined) });
}

// React records a stack trace for each element, to add to its warnings, until this count is high.
Object.defineProperty(
  Reflect.get(React, '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'),
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set: () => undefined },
);

// jsdom has no layout, media queries, pointer capture or server-sent events.
Object.assign(window, {
  scrollTo: () => undefined,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  EventSource: FakeEventSource,
});
Object.assign(Element.prototype, {
  scrollTo: () => undefined,
  scrollIntoView: () => undefined,
  hasPointerCapture: () => false,
});

beforeEach(() => {
  jest.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
  toasts.set([]);
  FakeEventSource.all = [];
});

// Testing Library does these as it loads, which is only for a worker's first file.
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
afterEach(cleanup);
