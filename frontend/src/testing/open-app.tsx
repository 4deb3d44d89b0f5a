import type { Site } from '@academy/api-types';
import { jest } from '@jest/globals';
import { act, configure, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { App } from '../app/app';
import { aPage, FakeApi, unauthorized, type Answers } from './fake-api';
import { aCourse, aModule, anOffer, aSecondModule, aSite, aUser, someStats } from './fixtures';
import { aLevel, aRound, aStudyPlan } from './progress-fixtures';

export const VISITOR: Answers = { 'GET /api/auth/user': unauthorized };

/** Renders the whole app at an address, for a new learner unless `answers` says otherwise. */
export function openApp(path: string, answers: Answers = {}) {
  const api: FakeApi = new FakeApi({
    // The catalogue lists one course, which is the one in the site's answer.
    'GET /api/courses?limit=1': () =>
      aPage([(api.answers['GET /api/site'] as Partial<Site> | undefined)?.course ?? aCourse()]),
    'GET /api/site': aSite(),
    'GET /api/subscription-plans': [anOffer()],
    'GET /api/auth/user': aUser(),
    'GET /api/modules': [aModule(), aSecondModule({ locked: true })],
    'GET /api/modules/basics': aModule(),
    'GET /api/modules/basics/quiz-attempts/latest': null,
    'GET /api/notes?moduleId=basics': [],
    'GET /api/onboarding': { skipped: true },
    'GET /api/profile/two-step': { authenticator: null, passkeys: [], recoveryCodesLeft: 0 },
    'GET /api/profile/devices': [],
    'GET /api/ai-tools': [],
    'GET /api/featured-case-study': null,
    'GET /api/progress': [],
    'GET /api/stats': someStats(),
    'GET /api/user-level': aLevel(),
    'GET /api/study-plan': aStudyPlan(),
    'GET /api/weekly-quests': [],
    'GET /api/learning-path': ['basics', 'projects'].map((moduleId) => ({
      moduleId,
      reason: 'In course order',
    })),
    'GET /api/skill-assessment': { questions: [], latest: null },
    'GET /api/review': aRound(),
    'GET /api/certificate': null,
    'GET /api/certificates': [],
    'GET /api/certificate/wait': { hiddenModules: 0, issuedFrom: null },
    'GET /api/admin/hidden-modules': { moduleIds: [] },
    'GET /api/admin/hidden-modules/courses': { courseIds: [] },
    'GET /api/ai-mentor/messages': [],
    'GET /api/ai-mentor/staff-questions': [],
    'GET /api/ai-mentor/model': { available: false },
    'POST /api/study-time': { secondsCounted: 0 },
    ...answers,
  });
  history.replaceState(null, '', path);
  const { unmount } = render(<App />);
  const user = userEvent.setup({ delay: null });

  return {
    api,
    user,
    close: unmount,
    press: async (name: string | RegExp) => user.click(await screen.findByRole('button', { name })),
    follow: async (name: string | RegExp) => user.click(await screen.findByRole('link', { name })),
    async fill(fields: Record<string, string>) {
      for (const [label, text] of Object.entries(fields)) {
        await user.clear(await screen.findByLabelText(label));
        await user.paste(text);
      }
    },
  };
}

/**
 * Has React render everything and run each effect twice for the rest of the test, as it does in
 * development. It is slow, so it is for tests of what an effect must do only once, or must undo.
 */
export function enableStrictMode() {
  configure({ reactStrictMode: true });
}

export const address = () => location.pathname + location.search;

export const findHeading = (name: string | RegExp) => screen.findByRole('heading', { name });

export const findRegion = async (name: string) =>
  within(await screen.findByRole('region', { name }));

export const findToast = (title: string) => screen.findByText(title, { selector: 'ol li *' });

export const passTime = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

export function setTabVisible(visible: boolean) {
  jest.spyOn(document, 'visibilityState', 'get').mockReturnValue(visible ? 'visible' : 'hidden');
  act(() => void document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
}

export function reconnect(api: FakeApi) {
  api.online = true;
  act(() => void window.dispatchEvent(new Event('online')));
}
