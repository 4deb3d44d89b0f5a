import {
  doneFinding,
  todoFinding,
  type LaunchFinding,
  type SalesTerms,
  type Seller,
} from '@academy/contracts';

export function checkPayments({ mode, forSale }: SalesTerms, address: string): LaunchFinding {
  if (mode === 'live') return doneFinding('Stripe takes real payments.');

  const connect = `In Stripe, add a webhook for ${address}/api/stripe/webhook with the events in docs/operations/stripe.md, and register ${new URL(address).hostname} as a payment method domain. Then set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET, and restart.`;
  if (!forSale)
    return todoFinding('The live keys were taken away, so nothing is for sale.', connect);
  if (mode === 'sandbox') return todoFinding('The sandbox takes no money.', connect);
  return todoFinding(
    'Stripe is in test mode, and takes no money.',
    'Buy and refund the course with a test card. Then put in the live keys and the secret of a live webhook, and restart. That ends all access that came from test orders.',
  );
}

export const checkSeller = ({ name, address }: Seller) =>
  address
    ? doneFinding(`Receipts are from ${name}.`)
    : todoFinding(
        `Receipts are from ${name}, with no address.`,
        "Give your business's legal name, address and any VAT number.",
        'offer',
      );
