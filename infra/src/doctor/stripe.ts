import { fault, ok, warning, type Check, type Finding } from './check';

type Get = (path: string) => Promise<Response>;

/** What a checkout must read, by the names that a restricted key's permissions have. */
const LISTS = { payment_intents: 'PaymentIntents', refunds: 'refunds', disputes: 'disputes' };

const REGISTER = "under Settings, Payment method domains, in Stripe's dashboard";

export const stripe: Check = {
  subject: 'Stripe',
  reads: ['STRIPE_SECRET_KEY', 'STRIPE_API_URL', 'PUBLIC_URL'],
  remedy: 'Check that this machine can reach STRIPE_API_URL, and try again.',
  async run({
    STRIPE_SECRET_KEY: key,
    STRIPE_WEBHOOK_SECRET = 'whsec_',
    STRIPE_API_URL,
    PUBLIC_URL,
  }) {
    if (!key) return [];
    const get: Get = (path) =>
      fetch(new URL(`/v1/${path}`, STRIPE_API_URL), {
        headers: { authorization: `Bearer ${key}` },
      });

    const keyFault = await findKeyFault(get);
    const mode = /^[sr]k_live_/.test(key) ? 'live' : 'test';
    const findings = [keyFault ?? ok(`The ${mode} key is accepted.`)];
    // Wallets work only over HTTPS.
    if (!keyFault && PUBLIC_URL?.startsWith('https:')) {
      findings.push(await checkDomain(get, new URL(PUBLIC_URL).hostname));
    }
    if (!STRIPE_WEBHOOK_SECRET.startsWith('whsec_')) {
      const remedy = "Copy the webhook's signing secret from Stripe's dashboard.";
      findings.push(warning('STRIPE_WEBHOOK_SECRET does not start with whsec_.', remedy));
    }
    return findings;
  },
};

/** A refusal's own text can repeat the key, so only its status is used. */
async function findKeyFault(get: Get): Promise<Finding | undefined> {
  const answers = await Promise.all(
    Object.entries(LISTS).map(async ([list, name]) => {
      const { status } = await get(`${list}?limit=1`);
      return { name, status };
    }),
  );
  const refusal = answers.find(({ status }) => status !== 200);
  if (!refusal) return undefined;

  if (refusal.status === 401) {
    return fault('The key is refused.', "Copy STRIPE_SECRET_KEY again from Stripe's dashboard.");
  }
  if (refusal.status === 403) {
    const remedy = `It cannot read ${refusal.name}. Let it write PaymentIntents and refunds, and read disputes.`;
    return fault('The key is too restricted.', remedy);
  }
  return fault(`It answers with status ${refusal.status}.`, stripe.remedy);
}

async function checkDomain(get: Get, domain: string): Promise<Finding> {
  const answer = await get(`payment_method_domains?domain_name=${encodeURIComponent(domain)}`);
  if (!answer.ok) {
    return warning(
      `The key cannot tell whether ${domain} is registered for wallets (status ${answer.status}).`,
      `Let it read payment method domains, or look ${REGISTER}.`,
    );
  }
  const { data } = (await answer.json()) as { data: { enabled: boolean }[] };
  if (data.some(({ enabled }) => enabled)) return ok(`${domain} is registered for wallets.`);
  return warning(
    `${domain} is not registered, so the checkout offers no Apple Pay, Google Pay, Link, PayPal or Amazon Pay.`,
    `Add or enable it ${REGISTER}.`,
  );
}
