import { Navigate, useSearchParams } from 'react-router-dom';
import { isLocalPath } from '../../shared/lib/paths';

/** Where the visitor was going, if that is on this site. */
export function useReturnTo(): string {
  const [params] = useSearchParams();
  const returnTo = params.get('returnTo') ?? '';
  return isLocalPath(returnTo) ? returnTo : '/';
}

/** Takes the place of the sign-in and registration screens once someone is signed in. */
export function Return() {
  return <Navigate to={useReturnTo()} replace />;
}
