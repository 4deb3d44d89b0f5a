import { isLoopback } from '@academy/gateway';
import type { Settings } from '@academy/platform';
import { fault, ok, warning, type Check, type Finding } from './check';

/** Settings that are each valid, and together unsafe or of no use once others can reach the academy. */
export const exposure: Check = {
  subject: 'Address',
  reads: [
    'HOST',
    'PUBLIC_URL',
    'TRUST_PROXY',
    'ACCESS_MODE',
    'PAYMENTS',
    'STRIPE_SECRET_KEY',
    'SMTP_URL',
  ],
  remedy: 'Check HOST and PUBLIC_URL.',
  run(settings) {
    const { HOST, TRUST_PROXY, address } = settings;
    const isPrivate = isLoopback(HOST) && isLoopback(new URL(address).hostname) && !TRUST_PROXY;
    if (isPrivate) return [ok(`${address}, for this machine only.`)];

    const findings = [
      ...checkPublicUrl(settings),
      ...checkPayments(settings),
      ...checkMail(settings),
    ];
    return findings.length > 0 ? findings : [ok(address)];
  },
};

function checkPublicUrl({ PUBLIC_URL, TRUST_PROXY, address }: Settings): Finding[] {
  if (!PUBLIC_URL) {
    const text = `Others can reach the academy, but links in its mail lead to ${address}.`;
    return [fault(text, 'Set PUBLIC_URL to the address that people use.')];
  }
  if (!address.startsWith('https:')) {
    const remedy = 'Put an HTTPS proxy in front, and set PUBLIC_URL to its address.';
    return [warning('Passwords and cookies cross the network unencrypted.', remedy)];
  }
  if (TRUST_PROXY) return [];
  const text = 'The proxy is not trusted, so all visitors share one rate limit.';
  return [warning(text, "Set TRUST_PROXY to the proxy's address.")];
}

function checkPayments({ ACCESS_MODE, PAYMENTS, STRIPE_SECRET_KEY }: Settings): Finding[] {
  if (ACCESS_MODE === 'open' || /^[sr]k_live_/.test(STRIPE_SECRET_KEY ?? '')) return [];

  const goLive = 'Set live STRIPE_* keys, as docs/operations/stripe.md describes';
  if (STRIPE_SECRET_KEY) return [warning('Anyone can buy with a test card.', `${goLive}.`)];
  return PAYMENTS === 'sandbox'
    ? [warning('The sandbox gives the course to anyone.', `${goLive}, and remove PAYMENTS.`)]
    : [warning('Nobody can buy the course.', `${goLive}, or set ACCESS_MODE=open.`)];
}

function checkMail({ SMTP_URL }: Settings): Finding[] {
  if (SMTP_URL) return [];
  const text = 'Mail is written to files, so nobody gets a receipt or a password reset.';
  return [warning(text, 'Set SMTP_URL and MAIL_FROM.')];
}
