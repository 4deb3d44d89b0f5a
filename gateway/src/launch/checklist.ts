import type {
  Contact,
  LaunchCheck,
  MailSetup,
  MentorUsage,
  Offer,
  Seller,
  SiteTexts,
} from '@academy/contracts';
import type { Settings } from '@academy/platform';

/** What a service that is down would have said is left out. */
interface Facts {
  settings: Settings;
  offer?: Offer & { seller: Seller };
  mail?: MailSetup;
  texts?: SiteTexts;
  mentor?: MentorUsage;
}

type Finding = Omit<LaunchCheck, 'id' | 'title'>;

const done = (detail: string): Finding => ({ status: 'done', detail });
const todo = (detail: string, fix: string, page?: string): Finding => ({
  status: 'todo',
  detail,
  fix,
  page: page && `/admin/settings/${page}`,
});
const optional = (finding: Finding): Finding =>
  finding.status === 'todo' ? { ...finding, status: 'optional' } : finding;

const UNKNOWN: Finding = { status: 'unknown', detail: 'The service that knows is not answering.' };

export function checklist({ settings, offer, mail, texts, mentor }: Facts): LaunchCheck[] {
  const check = (id: string, title: string, finding = UNKNOWN) => ({ id, title, ...finding });
  const text = (id: keyof SiteTexts, fix: string) =>
    texts && (texts[id].sample ? todo('Still as it was shipped.', fix, id) : done('Your own.'));
  const nicety = (id: keyof SiteTexts, title: string, fix: string) =>
    check(id, title, optional(text(id, fix) ?? UNKNOWN));
  const legal = 'The sample is not legal advice. Adapt it to your business and your country.';
  const claims = 'It describes the shipped course. Check that it is true of yours.';

  const selling = [
    check('payments', 'Payments', offer && payments(offer, settings.address)),
    check('seller', 'Seller details', offer && seller(offer.seller)),
  ];
  const sellingTexts = [nicety('pricing', 'Pricing page', claims), nicety('faq', 'FAQ', claims)];
  const isSelling = settings.ACCESS_MODE === 'paid';

  return [
    check('address', 'Public address', address(settings)),
    check('mail', 'Mail', mail && delivery(mail)),
    ...(isSelling ? selling : []),
    check('contact', 'Contact addresses', texts && contact(texts.contact)),
    check('terms', 'Terms & Conditions', text('terms', legal)),
    check('privacy', 'Privacy Policy', text('privacy', legal)),
    check('services', 'Services page', text('services', 'Put in your own services and figures.')),
    nicety('brand', 'Name, logo and colour', 'Make the academy look like yours.'),
    nicety('landing', 'Landing page', claims),
    ...(isSelling ? sellingTexts : []),
    check('model', "The mentor's model", mentor && model(mentor)),
  ];
}

function address({ address, TRUST_PROXY }: Settings): Finding {
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'https:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) {
    return todo(
      `Links in mail and on certificates lead to ${address}.`,
      'Put an HTTPS proxy in front, set PUBLIC_URL to its address and TRUST_PROXY to the proxy, and restart.',
    );
  }
  return TRUST_PROXY
    ? done(address)
    : todo(
        'The proxy is not trusted, so all visitors share one rate limit.',
        "Set TRUST_PROXY to the proxy's address, and restart.",
      );
}

const delivery = ({ server, from }: MailSetup) =>
  server
    ? done(`Sent through ${server}, from ${from}. Send a test to see that it arrives.`)
    : todo(
        'Mail is written to files, so nobody gets a receipt or a password reset.',
        'Set SMTP_URL and MAIL_FROM, restart, and send a test.',
      );

function payments({ mode, forSale }: Offer, address: string): Finding {
  if (mode === 'live') return done('Stripe takes real payments.');

  const connect = `In Stripe, add a webhook for ${address}/api/stripe/webhook with the events in docs/payments.md, and register ${new URL(address).hostname} as a payment method domain. Then set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET, and restart.`;
  if (!forSale) return todo('The live keys were taken away, so nothing is for sale.', connect);
  if (mode === 'sandbox') return todo('The sandbox takes no money.', connect);
  return todo(
    'Stripe is in test mode, and takes no money.',
    'Buy and refund the course with a test card. Then put in the live keys and the secret of a live webhook, and restart. That ends all access that came from test orders.',
  );
}

const seller = ({ name, address }: Seller) =>
  address
    ? done(`Receipts are from ${name}.`)
    : todo(
        `Receipts are from ${name}, with no address.`,
        "Give your business's legal name, address and any VAT number.",
        'offer',
      );

/** These domains are reserved for examples, and take no mail. */
const isExample = (email: string) => /[@.]example(\.(com|net|org))?$/i.test(email);

const contact = ({ sample, supportEmail, privacyEmail }: Contact) =>
  sample || [supportEmail, privacyEmail].some(isExample)
    ? todo(
        `Learners are told to write to ${supportEmail} and ${privacyEmail}.`,
        'Give addresses that you read.',
        'contact',
      )
    : done(`Learners write to ${supportEmail}.`);

const model = ({ model }: MentorUsage) =>
  model
    ? done(`The mentor answers with ${model}.`)
    : optional(
        todo(
          'With no model, the mentor answers by quoting the course.',
          'Set LLM_BASE_URL, LLM_MODEL and any LLM_API_KEY, and restart.',
        ),
      );
