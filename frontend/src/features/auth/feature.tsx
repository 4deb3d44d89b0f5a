import { lazy } from 'react';
import { userQuery } from '../../shared/account/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { SECOND_STEP_PATH } from './paths';
import { RedirectToReturnTo } from './return-to';

const SecondStepPage = lazy(() => import('./second-step-page'));
const ForgotPasswordPage = lazy(() => import('./forgot-password-page'));
const ResetPasswordPage = lazy(() => import('./reset-password-page'));
const SetupPage = lazy(() => import('./setup-page'));
const RegisterPage = lazy(() => import('./register-page'));
const SignInPage = lazy(() => import('./sign-in-page'));

export const authFeature: FeatureDefinition = {
  routes: [
    { path: '/sign-in', access: 'visitor', element: <SignInPage /> },
    { path: '/sign-in', access: 'signed-in', element: <RedirectToReturnTo /> },
    // A link that resets a password may be opened where someone else is signed in.
    { path: SECOND_STEP_PATH, access: 'public', isMailLink: true, element: <SecondStepPage /> },
    { path: '/register', access: 'visitor', element: <RegisterPage /> },
    { path: '/register', access: 'signed-in', element: <RedirectToReturnTo /> },
    {
      path: '/forgot-password',
      access: 'public',
      isMailLink: true,
      element: <ForgotPasswordPage />,
    },
    { path: '/reset-password', access: 'public', isMailLink: true, element: <ResetPasswordPage /> },
    { path: '/setup', access: 'public', isMailLink: true, element: <SetupPage /> },
  ],
  refreshes: [{ queryKey: userQuery.queryKey, on: ['account', 'activity'] }],
};
