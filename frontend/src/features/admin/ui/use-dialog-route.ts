import { useLocation, useNavigate, type RouteObject } from 'react-router-dom';
import { readLocationState } from '../../../shared/lib/location-state';

/** Routes for the dialogs of a page. The page itself shows them, so that it stays mounted behind. */
export function dialogRoutes(...paths: string[]): RouteObject[] {
  return paths.map((path) => ({ path, caseSensitive: true, element: null }));
}

/** Opens and closes dialogs that have an address below a page's. Back closes them too. */
export function useDialogRoute(pagePath: string) {
  const navigate = useNavigate();
  const location = useLocation();
  const { pathname, search } = location;

  return {
    /** The state tells the app that the page has not changed, so its scroll and focus stay. */
    open: (path: string) => {
      void navigate(`${pagePath}/${path}${search}`, { state: { pagePath } });
    },
    close: () => {
      // A save can end after the admin has gone elsewhere.
      if (window.location.pathname !== pathname) return;
      if (readLocationState(location, 'pagePath') === pagePath) void navigate(-1);
      else void navigate(pagePath + search, { replace: true });
    },
  };
}
