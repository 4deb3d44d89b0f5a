import { DAY, HOUR } from '@academy/platform';
import type { LinkEntity, LinkPurpose } from './link.entity';

const LIFETIME_MS: Record<LinkPurpose, number> = {
  'reset-password': HOUR,
  'verify-email': 2 * DAY,
  setup: HOUR,
};

/** An invitation lasts longer, since nobody is waiting for it. */
const INVITATION_LIFETIME_MS = 14 * DAY;

/** For so long after a link has expired, mail that could not be sent can still get a new one. */
export const RENEWABLE_MS = 30 * DAY;

export const linkLifetime = ({
  purpose,
  isInvitation,
}: Pick<LinkEntity, 'purpose' | 'isInvitation'>) =>
  isInvitation ? INVITATION_LIFETIME_MS : LIFETIME_MS[purpose];
