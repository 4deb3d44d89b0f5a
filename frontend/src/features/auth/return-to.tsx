import { Navigate, useLocation } from 'react-router-dom';
import { toLocalAddress, withReturnTo } from '../../shared/lib/paths';
import { useReturnTo } from '../../shared/lib/use-return-to';

/** Takes the place of the sign-in and registration screens once someone is signed in. */
export function RedirectToReturnTo() {
  return <Navigate to={useReturnTo()} replace />;
}

/** Takes the place of a signed-in screen for a visitor, who comes back to it after signing in. */
export function RedirectToSignIn() {
  const location = useLocation();
  return <Navigate to={withReturnTo('/sign-in', toLocalAddress(location))} replace />;
}
