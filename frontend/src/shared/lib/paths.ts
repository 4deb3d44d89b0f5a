import { apiUrl } from '../api/api-url';

/** Browsers read `//host`, `/\host` and either with a tab or line break in it as another site. */
export const isLocalPath = (address: string) =>
  /^\/(?!\/)/.test(address) && !/[\\\p{Cc}]/u.test(address);

export function withReturnTo(path: string, returnTo: string): string {
  return returnTo === '/' ? path : `${path}?${new URLSearchParams({ returnTo })}`;
}

/** All of a location that it takes to come back to it. */
export const toLocalAddress = ({
  pathname,
  search,
  hash,
}: Pick<URL, 'pathname' | 'search' | 'hash'>) => pathname + search + hash;

export const loginPath = (returnTo = '/') => withReturnTo(apiUrl.get('/api/login'), returnTo);

export const LOGOUT_PATH = apiUrl.get('/api/logout');

export const TWO_STEP_PATH = '/profile/two-step';

export function modulePath(moduleId: string, sectionId?: string): string {
  const path = `/module/${encodeURIComponent(moduleId)}`;
  return sectionId ? `${path}?${new URLSearchParams({ section: sectionId })}` : path;
}
