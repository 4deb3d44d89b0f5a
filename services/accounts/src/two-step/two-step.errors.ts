import { conflict, Refusal } from '@academy/contracts';

export const signInExpired = () =>
  new Refusal(400, 'sign_in_expired', 'This sign-in has run out of time. Please start again.');

export const setupExpired = () =>
  new Refusal(400, 'setup_expired', 'This set-up has run out of time. Please start again.');

export const verificationRequired = () =>
  conflict('verification_required', 'Verify your e-mail address first.');
