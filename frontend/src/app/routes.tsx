import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router-dom';
import { ForgotPasswordPage } from '../features/auth/forgot-password-page';
import { NamePage } from '../features/auth/name-page';
import { RegisterPage } from '../features/auth/register-page';
import { ResetPasswordPage } from '../features/auth/reset-password-page';
import { Return, SignInFirst } from '../features/auth/return-to';
import { SetupPage } from '../features/auth/setup-page';
import { SignInPage } from '../features/auth/sign-in-page';
import { PaymentReturn } from '../features/checkout/payment-return';
import { CoursesPage } from '../features/courses/courses-page';
import { DashboardPage } from '../features/dashboard/dashboard-page';
import { LandingPage } from '../features/landing/landing-page';
import { ModuleSkeleton } from '../features/lesson/module-skeleton';
import { OnboardingGate } from '../features/onboarding/onboarding-gate';
import { useAnswerHandover } from '../features/onboarding/use-save-visitor-answers';
import { VerificationReminder } from '../features/profile/verification-reminder';
import { VerifyEmailPage } from '../features/profile/verify-email-page';
import { useKeepInvitation } from '../features/team/stored-invitation';
import { AdminRoute } from './admin-route';
import { InvitationsLayout } from './invitations-layout';
import { LearnerLayout } from './layouts/learner-layout';
import { PlainLayout, VisitorLayout } from './layouts/visitor-layout';
import { memberRoutes } from './member-routes';
import { NotFoundPage } from './not-found-page';
import { SignInRequiredPage } from '../features/tools/sign-in-required-page';

// These weigh too much for the first screen.
const ModuleRoute = lazy(() => import('./module-route'));
const PricingRoute = lazy(() => import('./pricing-route'));
const OnboardingPage = lazy(() => import('../features/onboarding/onboarding-page'));
const CheckoutPage = lazy(() => import('../features/checkout/checkout-page'));
const PaymentSuccessPage = lazy(() => import('../features/checkout/payment-success-page'));
const ClaimPage = lazy(() => import('../features/checkout/claim-page'));
const ServicesPage = lazy(() => import('../features/site-texts/services-page'));
const LegalPage = lazy(() => import('../features/site-texts/legal-page'));
const CertificatePage = lazy(() => import('../features/certificate/certificate-page'));
const UnsubscribePage = lazy(() => import('../features/study-plan/unsubscribe-page'));

/** What anyone may read. */
const publicRoutes = (
  <>
    <Route path="pricing" element={<PricingRoute />} />
    <Route path="services" element={<ServicesPage />} />
    <Route path="certificate/:id" element={<CertificatePage />} />
    <Route path="terms" element={<LegalPage text="terms" />} />
    <Route path="privacy" element={<LegalPage text="privacy" />} />
  </>
);

/** The steps before and after pricing, which can be taken without an account. */
const purchaseRoutes = (
  <>
    <Route path="onboarding" element={<OnboardingPage />} />
    <Route path="checkout" element={<CheckoutPage />} />
    <Route path="payment-success" element={<PaymentSuccessPage />} />
    <Route path="claim" element={<ClaimPage />} />
  </>
);

/** Reached by a link in a mail or on the console, whether or not someone is signed in. */
const linkRoutes = (
  <>
    <Route path="forgot-password" element={<ForgotPasswordPage />} />
    <Route path="reset-password" element={<ResetPasswordPage />} />
    <Route path="unsubscribe" element={<UnsubscribePage />} />
    <Route path="setup" element={<SetupPage />} />
  </>
);

/** What needs a sign-in, besides the dashboard. */
const signedInRoutes = (
  <>
    <Route path="courses" element={<CoursesPage />} />
    <Route
      path="module/:id"
      element={
        <Suspense fallback={<ModuleSkeleton />}>
          <ModuleRoute />
        </Suspense>
      }
    />
    <Route path="admin/*" element={<AdminRoute />} />
    <Route path="verify-email" element={<VerifyEmailPage />} />
    {memberRoutes}
  </>
);

export function VisitorRoutes() {
  useKeepInvitation();

  return (
    <Routes>
      <Route element={<VisitorLayout />}>
        <Route index element={<LandingPage />} />
        {publicRoutes}
      </Route>
      <Route element={<PlainLayout />}>
        <Route path="sign-in" element={<SignInPage />} />
        <Route path="register" element={<RegisterPage />} />
        {linkRoutes}
        {purchaseRoutes}
        <Route
          path="dashboard"
          element={
            <PaymentReturn>
              <SignInFirst />
            </PaymentReturn>
          }
        />
        <Route path="tools" element={<SignInRequiredPage />} />
        {/* It has no outlet, so these routes are only matched. */}
        <Route element={<SignInFirst />}>{signedInRoutes}</Route>
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}

/** For an account that was made from an address alone, at its first sign-in. */
export function NamelessRoutes() {
  return (
    <Routes>
      <Route element={<PlainLayout />}>
        {linkRoutes}
        <Route path="*" element={<NamePage />} />
      </Route>
    </Routes>
  );
}

export function LearnerRoutes() {
  useAnswerHandover();

  const dashboard = (
    <PaymentReturn>
      <OnboardingGate>
        <DashboardPage notice={<VerificationReminder />} />
      </OnboardingGate>
    </PaymentReturn>
  );

  return (
    <Routes>
      <Route element={<LearnerLayout />}>
        <Route element={<InvitationsLayout />}>
          <Route index element={dashboard} />
          <Route path="dashboard" element={dashboard} />
          {signedInRoutes}
          {publicRoutes}
          {purchaseRoutes}
          <Route path="sign-in" element={<Return />} />
          <Route path="register" element={<Return />} />
          {linkRoutes}
          <Route path="*" element={<NotFoundPage />} />
        </Route>
      </Route>
    </Routes>
  );
}
