import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { readLocationState } from '../shared/lib/location-state';
import { MAIN_ID } from './layouts/frame';

/** Does for a change of screen what the browser does for a new page. */
export function useRouteFocus() {
  const location = useLocation();
  const { hash } = location;
  // A dialog with an address of its own names the page that it is over.
  const pathname = readLocationState(location, 'pagePath') ?? location.pathname;
  const navigationType = useNavigationType();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    // The screen has already moved to the part of it that the address names.
    if (hash && document.activeElement?.id === hash.slice(1)) return;
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
    // On Back and Forward the browser restores the position itself.
    if (navigationType !== NavigationType.Pop) window.scrollTo(0, 0);
  }, [pathname, hash, navigationType]);
}
