import { PLAYER_ORIGINS } from '@academy/contracts';
import type { Settings } from '@academy/platform';

const STRIPE = 'https://js.stripe.com https://*.js.stripe.com';
const PLAYERS = Object.values(PLAYER_ORIGINS).join(' ');
const LINK = 'https://link.com https://*.link.com';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' ${STRIPE}`,
  `connect-src 'self' https://api.stripe.com ${LINK}`,
  "style-src 'self'",
  // Operators link artwork and video that is hosted elsewhere.
  "img-src 'self' data: https: http:",
  "media-src 'self' https: http:",
  `frame-src ${PLAYERS} ${STRIPE} https://hooks.stripe.com ${LINK}`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** The page's own policy, which also allows the styles that the back office writes into it. */
export const policyWithNonce = (nonce: string) =>
  CONTENT_SECURITY_POLICY.replace("style-src 'self'", `$& 'nonce-${nonce}'`);

export function securityHeaders(
  settings: Settings,
): Record<'page' | 'api', Record<string, string>> {
  const common = {
    'x-content-type-options': 'nosniff',
    ...(settings.address.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
    }),
  };
  return {
    page: {
      ...common,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-frame-options': 'DENY',
      // Reset and verification links carry their token in the address.
      'referrer-policy': 'same-origin',
      // Wallets pay in a pop-up.
      'cross-origin-opener-policy': 'same-origin-allow-popups',
      'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    },
    api: {
      ...common,
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'cache-control': 'no-store',
    },
  };
}
