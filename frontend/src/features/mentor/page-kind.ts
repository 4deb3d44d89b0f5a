import { matchPath } from 'react-router-dom';

const PLACES = {
  dashboard: ['/', '/dashboard'],
  courses: ['/courses'],
  tools: ['/tools'],
  analytics: ['/analytics', '/report'],
  /** The learner is in the middle of questions or of a purchase, and is not to be interrupted. */
  busy: [
    '/onboarding',
    '/pricing',
    '/checkout',
    '/payment-success',
    '/claim',
    '/skill-assessment',
    '/review',
  ],
};

/** The kinds of screen that the mentor tells apart. A lesson is told by its `Reading`. */
export type Place = keyof typeof PLACES | 'other';

export function placeOf(pathname: string): Place {
  const places = Object.keys(PLACES) as (keyof typeof PLACES)[];
  const isHere = (pattern: string) => matchPath(pattern, pathname);
  return places.find((place) => PLACES[place].some(isHere)) ?? 'other';
}
