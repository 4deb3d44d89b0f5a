import { showAmount } from '../amounts';
import type { StoredOrder } from '../orders/order-book';
import { message } from '../orders/order-texts';

const HOW_TO_RECOVER =
  'If an account has this address and you cannot sign in to it, choose a new password from the sign-in page. That makes the account yours, with the course, even if someone else created it.';

export const duplicateText = (order: StoredOrder, amount: number, link: string) =>
  message(
    order,
    `You already have ${order.name}, so we are refunding your payment`,
    `We received ${showAmount(amount, order.currency)} from you, but you already have the course, or have already paid for it. Nobody should pay twice, so all of this payment goes back the way it came. Your bank may take some days to show it.`,
    'To get in, sign in here:',
    link,
    'If you paid earlier without an account, open the link in the e-mail that we sent you then, or create an account with this address and confirm it.',
    HOW_TO_RECOVER,
    'To buy the course for someone else, order it with their address.',
  );

export const freeDuplicateText = (order: StoredOrder, claimLink: string) =>
  message(
    order,
    `You already have ${order.name}`,
    'The account with this address has the course, so your free order was not needed. To get in, and to give the coupon its use back, open this link and sign in:',
    claimLink,
    HOW_TO_RECOVER,
  );

export const mismatchRefundText = (order: StoredOrder) =>
  message(
    order,
    `Your refund for ${order.name}`,
    'Your payment did not match your order, so all of it is on its way back to you. Your bank may take some days to show it.',
  );
