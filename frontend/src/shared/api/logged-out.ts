import { page } from '../lib/page';
import { loginPath, toLocalAddress } from '../lib/paths';
import { showToast } from '../ui/toasts';
import { isSignedOut } from './errors';

const REDIRECT_DELAY_MS = 500;

/** Why the page is about to leave, if it is. */
export const leaving = { toLogOut: false, toSignIn: false };

/** The sign-in has ended under the learner: say so, and bring them back here afterwards. */
export function signInAgain() {
  if (leaving.toLogOut || leaving.toSignIn) return;

  showToast({
    tone: 'destructive',
    title: 'Unauthorized',
    description: 'You are logged out. Logging in again...',
  });
  leaving.toSignIn = true;
  window.setTimeout(() => {
    leaving.toSignIn = false;
    page.leaveFor(loginPath(toLocalAddress(location)));
  }, REDIRECT_DELAY_MS);
}

/** Calls that are refused while the page leaves for `/api/logout` are no cause for alarm. */
export function expectLogout() {
  leaving.toLogOut = true;
  // Back may restore this page from memory, with the account still on show.
  window.addEventListener('pageshow', () => {
    page.reload();
  });
}

/** Sends a request that ends the sign-in. Other calls can be refused before its answer is here. */
export async function endSignIn(send: () => Promise<unknown>) {
  leaving.toLogOut = true;
  try {
    await send();
  } catch (error) {
    leaving.toLogOut = false;
    if (isSignedOut(error)) signInAgain();
    throw error;
  }
  expectLogout();
}
