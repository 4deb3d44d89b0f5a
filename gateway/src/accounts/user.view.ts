import { hasFullAccess, type Account, type ManagedUser } from '@academy/contracts';
import type { Settings } from '@academy/platform';

export const isOpenToAll = (settings: Settings) => settings.ACCESS_MODE === 'open';

export const managed = (account: Account, settings: Settings): ManagedUser => ({
  ...account,
  hasAccess: hasFullAccess({
    role: account.role,
    isEnrolled: account.enrolled,
    accessMode: settings.ACCESS_MODE,
  }),
});
