import { useSearchParams } from 'react-router-dom';
import { isLocalPath } from './paths';

/** Where the visitor was going, if that is on this site. */
export function useReturnTo(): string {
  const [params] = useSearchParams();
  const returnTo = params.get('returnTo') ?? '';
  return isLocalPath(returnTo) ? returnTo : '/';
}
