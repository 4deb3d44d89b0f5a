import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** The router's key for an address that came from outside the app, such as a link in a new tab. */
const FROM_OUTSIDE = 'default';

/** Whether a link to a section led here, as opposed to a reload or Back after turning a page. */
export function useIsLinkedToSection(): boolean {
  const { search, hash, key } = useLocation();
  const isLink = useNavigationType() !== NavigationType.Pop || key === FROM_OUTSIDE;
  return isLink && !hash && new URLSearchParams(search).has('section');
}
