import { jest } from '@jest/globals';
import { notifyManager } from '@tanstack/react-query';
import '@testing-library/jest-dom';
import { cleanup, configure } from '@testing-library/react';
import React from 'react';
import { leaving } from '../shared/api/logged-out';
import { soleCourseId } from '../shared/course/current-course';
import { applyBrand } from '../shared/ui/brand';
import { toasts } from '../shared/ui/toasts';
import { FakeEventSource } from './fake-event-source';
import './wait-for-react';

// Generous, because the first test to open a lazily loaded screen also compiles it.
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

// The fake API answers a screen's queries all at once, so they can share one render.
const dueNotifications: (() => void)[] = [];
notifyManager.setScheduler((notification) => {
  dueNotifications.push(notification);
  setTimeout(() => {
    for (const notify of dueNotifications.splice(0)) notify();
  });
});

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
  configure({ reactStrictMode: false });
  FakeEventSource.all = [];

  // What the app keeps in its modules, and a browser forgets with each page.
  toasts.set([]);
  soleCourseId.set('main');
  applyBrand({ name: 'AI Business Academy', tagline: null, icon: null, styles: '' });
  Object.assign(leaving, { toLogOut: false, toSignIn: false });
});

// Testing Library does these as it loads, which is only for a worker's first file.
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
afterEach(cleanup);
