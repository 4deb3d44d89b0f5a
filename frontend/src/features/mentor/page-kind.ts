import { matchPath } from 'react-router-dom';

const PAGE_KINDS = {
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

/** The kinds of screen that the mentor tells apart. A lesson is told by `useCurrentLesson`. */
export type PageKind = keyof typeof PAGE_KINDS | 'other';

export function getPageKind(pathname: string): PageKind {
  const kinds = Object.keys(PAGE_KINDS) as (keyof typeof PAGE_KINDS)[];
  const isHere = (pattern: string) => matchPath(pattern, pathname);
  return kinds.find((pageKind) => PAGE_KINDS[pageKind].some(isHere)) ?? 'other';
}
