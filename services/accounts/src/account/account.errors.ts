import { conflict, invalid } from '@academy/contracts';

export const emailTaken = () =>
  conflict('email_taken', 'An account with this e-mail address already exists.', {
    email: 'An account with this e-mail address already exists',
  });

export const wrongCurrentPassword = () => invalid({ currentPassword: 'Is not your password' });
