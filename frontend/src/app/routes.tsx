import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router-dom';
import { ForgotPasswordPage } from '../features/auth/forgot-password-page';
import { RegisterPage } from '../features/auth/register-page';
import { ResetPasswordPage } from '../features/auth/reset-password-page';
import { Return } from '../features/auth/return-to';
import { SetupPage } from '../features/auth/setup-page';
import { SignInPage } from '../features/auth/sign-in-page';
import { CoursesPage } from '../features/courses/courses-page';
import { DashboardPage } from '../features/dashboard/dashboard-page';
import { LandingPage } from '../features/landing/landing-page';
import { ModuleSkeleton } from '../features/lesson/module-skeleton';
import { ProfilePage } from '../features/profile/profile-page';
import { VerificationReminder } from '../features/profile/verification-reminder';
import { VerifyEmailPage } from '../features/profile/verify-email-page';
import { LearnerLayout } from './layouts/learner-layout';
import { PlainLayout, VisitorLayout } from './layouts/visitor-layout';
import { NotFoundPage } from './not-found-page';

// Markdown weighs too much for the first screen.
const ModuleRoute = lazy(() => import('./module-route'));

/** Reached by a link in a mail or on the console, whether or not someone is signed in. */
const linkRoutes = (
  <>
    <Route path="forgot-password" element={<ForgotPasswordPage />} />
    <Route path="reset-password" element={<ResetPasswordPage />} />
    <Route path="setup" element={<SetupPage />} />
  </>
);

export function VisitorRoutes() {
  return (
    <Routes>
      <Route element={<VisitorLayout />}>
        <Route index element={<LandingPage />} />
      </Route>
      <Route element={<PlainLayout />}>
        <Route path="sign-in" element={<SignInPage />} />
        <Route path="register" element={<RegisterPage />} />
        {linkRoutes}
        <Route path="*" element={<NotFoundPage offersSignIn />} />
      </Route>
    </Routes>
  );
}

export function LearnerRoutes() {
  const dashboard = <DashboardPage notice={<VerificationReminder />} />;
  const module = (
    <Suspense fallback={<ModuleSkeleton />}>
      <ModuleRoute />
    </Suspense>
  );

  return (
    <Routes>
      <Route element={<LearnerLayout />}>
        <Route index element={dashboard} />
        <Route path="dashboard" element={dashboard} />
        <Route path="courses" element={<CoursesPage />} />
        <Route path="module/:id" element={module} />
        <Route path="profile" element={<ProfilePage />} />
        <Route path="verify-email" element={<VerifyEmailPage />} />
        <Route path="sign-in" element={<Return />} />
        <Route path="register" element={<Return />} />
        {linkRoutes}
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
