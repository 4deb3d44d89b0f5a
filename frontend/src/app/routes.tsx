import { useRoutes } from 'react-router-dom';
import { NamePage } from '../features/auth/name-page';
import { RedirectToSignIn } from '../features/auth/return-to';
import { useSaveVisitorAnswers } from '../features/onboarding/use-save-visitor-answers';
import { useStoreInvitation } from '../features/team/stored-invitation';
import { CourseGuard } from './current-course/course-guard';
import { InvitationsLayout } from './invitations-layout';
import { LearnerLayout } from './layouts/learner-layout';
import { PlainLayout, VisitorLayout } from './layouts/visitor-layout';
import { NotFoundPage } from './not-found-page';
import { routeList } from './route-list';

const routes = routeList.map((route) => ({ ...route, element: <CourseGuard route={route} /> }));

const learnerRoutes = routes.filter(({ access }) => access !== 'visitor');
const visitorRoutes = routes.filter(({ access }) => access !== 'signed-in');

const signInRedirects = learnerRoutes
  .filter(({ path }) => !visitorRoutes.some((route) => route.path === path))
  .map(({ path }) => ({ path, element: <RedirectToSignIn /> }));

const notFound = { path: '*', element: <NotFoundPage /> };

const visitorTree = [
  { element: <VisitorLayout />, children: visitorRoutes.filter((route) => route.hasSiteHeader) },
  {
    element: <PlainLayout />,
    children: [
      ...visitorRoutes.filter((route) => !route.hasSiteHeader),
      ...signInRedirects,
      notFound,
    ],
  },
];

const namelessTree = [
  {
    element: <PlainLayout />,
    children: [...routes.filter((route) => route.isMailLink), { path: '*', element: <NamePage /> }],
  },
];

const learnerTree = [
  {
    element: <LearnerLayout />,
    children: [{ element: <InvitationsLayout />, children: [...learnerRoutes, notFound] }],
  },
];

export function VisitorRoutes() {
  useStoreInvitation();
  return useRoutes(visitorTree);
}

/** For an account that was made from an address alone, at its first sign-in. */
export function NamelessRoutes() {
  return useRoutes(namelessTree);
}

export function LearnerRoutes() {
  useSaveVisitorAnswers();
  return useRoutes(learnerTree);
}
