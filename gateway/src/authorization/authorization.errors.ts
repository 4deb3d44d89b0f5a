import { Refusal, type Scope } from '@academy/contracts';

export const adminRequired = () => new Refusal(403, 'admin_required', 'Only an admin may do this.');

export const twoStepRequired = () =>
  new Refusal(
    403,
    'two_step_required',
    'Staff must first turn on two-step sign-in, in their profile.',
  );

export const scopeRequired = (scope: Scope) =>
  new Refusal(403, 'scope_required', `This needs a key with the scope ${scope}.`);
