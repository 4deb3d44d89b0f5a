import { page } from '../lib/page';
import { loginPath, toLocalAddress } from '../lib/paths';
import { showToast } from '../ui/toasts';
import { isSignedOut } from './errors';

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

/** Calls that are refused while the page leaves for `/api/logout` are no cause for alarm. */
export function expectLogout() {
  loggingOut = true;
  // Back may restore this page from memory, with the account still on show.
  window.addEventListener('pageshow', () => {
    page.reload();
  });
}

/** Sends a request that ends the sign-in. Other calls can be refused before its answer is here. */
export async function endSignIn(send: () => Promise<unknown>) {
  loggingOut = true;
  try {
    await send();
  } catch (error) {
    loggingOut = false;
    if (isSignedOut(error)) signInAgain();
    throw error;
  }
  expectLogout();
}
