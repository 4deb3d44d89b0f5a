import { Refusal, type Scope } from '@academy/contracts';

export const adminRequired = () => new Refusal(403, 'admin_required', 'Only an admin may do this.');

export const scopeRequired = (scope: Scope) =>
  new Refusal(403, 'scope_required', `This needs a key with the scope ${scope}.`);
