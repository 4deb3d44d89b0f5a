import { lazy } from 'react';
import { userQuery } from '../../shared/account/queries';
import type { FeatureDefinition } from '../../shared/feature-definition';
import { ForgotPasswordPage } from './forgot-password-page';
import { SECOND_STEP_PATH } from './paths';
import { RegisterPage } from './register-page';
import { ResetPasswordPage } from './reset-password-page';
import { RedirectToReturnTo } from './return-to';
import { SetupPage } from './setup-page';
import { SignInPage } from './sign-in-page';

const SecondStepPage = lazy(() => import('./second-step-page'));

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
