import { page } from '../lib/page';
import { loginPath, toLocalAddress } from '../lib/paths';
import { showToast } from '../ui/toasts';

const REDIRECT_DELAY_MS = 500;

let redirect: number | undefined;
let loggingOut = false;

/** The sign-in has ended under the learner: say so, and bring them back here afterwards. */
export function signInAgain() {
  if (loggingOut || redirect !== undefined) return;

  showToast({
    tone: 'destructive',
    title: 'Unauthorized',
    description: 'You are logged out. Logging in again...',
  });
  redirect = window.setTimeout(() => {
    redirect = undefined;
    page.leaveFor(loginPath(toLocalAddress(location)));
  }, REDIRECT_DELAY_MS);
}

/** The page is about to leave, and another navigation would cancel that. */
export const isLoggingOut = () => loggingOut;

/** Calls that are refused while the page leaves for `/api/logout` are no cause for alarm. */
export function expectLogout() {
  loggingOut = true;
  // Back may restore this page from memory, with the account still on show.
  window.addEventListener('pageshow', () => {
    page.reload();
  });
}
