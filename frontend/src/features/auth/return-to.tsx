import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { isLocalPath, toLocalAddress, withReturnTo } from '../../shared/lib/paths';

/** Where the visitor was going, if that is on this site. */
export function useReturnTo(): string {
  const [params] = useSearchParams();
  const returnTo = params.get('returnTo') ?? '';
  return isLocalPath(returnTo) ? returnTo : '/';
}

/** Takes the place of the sign-in and registration screens once someone is signed in. */
export function RedirectToReturnTo() {
  return <Navigate to={useReturnTo()} replace />;
}

/** Takes the place of a signed-in screen for a visitor, who comes back to it after signing in. */
export function RedirectToSignIn() {
  const location = useLocation();
  return <Navigate to={withReturnTo('/sign-in', toLocalAddress(location))} replace />;
}
