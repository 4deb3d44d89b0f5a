import { doneFinding, type LaunchCheck, type LaunchFinding, todoFinding } from '@academy/contracts';
import type { Settings } from '@academy/platform';

interface Item {
  id: string;
  title: string;
  /** It is left out while the course is free to all. */
  isAboutSelling?: boolean;
  /** Only an academy that started empty has it, so it is left out unless there is a finding. */
  isFirstStep?: boolean;
}

const ITEMS: Item[] = [
  { id: 'modules', title: 'Modules', isFirstStep: true },
  { id: 'price', title: 'Price', isFirstStep: true, isAboutSelling: true },
  { id: 'publishing', title: 'Publishing', isFirstStep: true },
  { id: 'address', title: 'Public address' },
  { id: 'mail', title: 'Mail' },
  { id: 'two-step', title: 'Two-step sign-in' },
  { id: 'payments', title: 'Payments', isAboutSelling: true },
  { id: 'seller', title: 'Seller details', isAboutSelling: true },
  { id: 'contact', title: 'Contact addresses' },
  { id: 'terms', title: 'Terms & Conditions' },
  { id: 'privacy', title: 'Privacy Policy' },
  { id: 'services', title: 'Services page' },
  { id: 'brand', title: 'Name, logo and colour' },
  { id: 'landing', title: 'Landing page' },
  { id: 'pricing', title: 'Pricing page', isAboutSelling: true },
  { id: 'faq', title: 'FAQ', isAboutSelling: true },
  { id: 'model', title: "The mentor's model" },
];

const UNKNOWN: LaunchFinding = {
  status: 'unknown',
  detail: 'The service that knows is not answering.',
};

/** Puts the services' findings in order, with the gateway's own about its address. Null does not apply. */
export function toChecklist(
  fromServices: Partial<Record<string, LaunchFinding | null>>,
  settings: Settings,
): LaunchCheck[] {
  const findings: typeof fromServices = { ...fromServices, address: checkAddress(settings) };
  return ITEMS.flatMap(({ id, title, isAboutSelling, isFirstStep }) => {
    const { [id]: finding = isFirstStep ? null : UNKNOWN } = findings;
    if (!finding || (isAboutSelling && settings.ACCESS_MODE !== 'paid')) return [];
    return { id, title, ...finding };
  });
}

function checkAddress({ address, TRUST_PROXY }: Settings): LaunchFinding {
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'https:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) {
    return todoFinding(
      `Links in mail and on certificates lead to ${address}.`,
      'Put an HTTPS proxy in front, set PUBLIC_URL to its address and TRUST_PROXY to the proxy, and restart.',
    );
  }
  return TRUST_PROXY
    ? doneFinding(address)
    : todoFinding(
        'The proxy is not trusted, so all visitors share one rate limit.',
        "Set TRUST_PROXY to the proxy's address, and restart.",
      );
}
