import type { Seller } from '@academy/contracts';
import { formatAmount } from '../amounts';
import { formatReceiptDate, formatReceiptNumber } from './order.view';
import type { StoredOrder } from './stored-order';

type Lines = (string | null | false)[];

const block = (...lines: Lines) => lines.filter(Boolean).join('\n');

export const orderMail = ({ mode }: StoredOrder, subject: string, ...blocks: Lines) => ({
  subject,
  text: [mode !== 'live' && 'This was a test order. No money has moved.', ...blocks]
    .filter(Boolean)
    .join('\n\n'),
});

export const theCourses = ({ courseIds }: StoredOrder) =>
  courseIds.length > 1 ? 'the courses' : 'the course';

function whatIsReady({ seats, teamId, courseIds }: StoredOrder): string {
  if (teamId) {
    return `Your team has ${seats} more ${seats === 1 ? 'seat' : 'seats'}. You can invite people here:`;
  }
  if (seats > 1)
    return `Thank you. Your ${seats} seats are ready, and you can invite your team here:`;
  return courseIds.length > 1
    ? `Thank you. Your ${courseIds.length} courses are open to you now:`
    : 'Thank you. The whole course is open to you now:';
}

export const welcomeMail = (order: StoredOrder, link: string) =>
  orderMail(
    order,
    order.teamId ? `More seats for ${order.name}` : `Welcome to ${order.name}`,
    whatIsReady(order),
    link,
  );

function describeOverlap({ courseIds, guaranteeDays }: StoredOrder, ownedCount: number): string {
  const remedy =
    guaranteeDays > 0
      ? `ask for your money back on your billing page within ${guaranteeDays} days`
      : 'please get in touch';
  return `You already had ${ownedCount} of its ${courseIds.length} courses. If you did not mean to buy it, ${remedy}. A refund leaves you all that you had before.`;
}

export const claimMail = (order: StoredOrder, link: string, ownedCount = 0) =>
  orderMail(
    order,
    `Claim your access to ${order.name}`,
    'Thank you for your order. To get in, open this link, and sign in or create an account:',
    link,
    'It works once, for whoever opens it, so keep it to yourself. If you are already in, there is nothing more to do.',
    ownedCount > 0 && describeOverlap(order, ownedCount),
  );

export function receiptMail(order: StoredOrder, seller: Seller, page: string) {
  const { name, seats, unitPrice, amount, currency, couponCode, guaranteeDays } = order;
  const money = (minor: number) => formatAmount(minor, currency);
  const vat = (number: string | null) => number && `VAT number: ${number}`;
  const number = formatReceiptNumber(order);

  return orderMail(
    order,
    `Receipt ${number} for ${name}`,
    block(`Receipt ${number}`, `Paid on ${formatReceiptDate(order)} (UTC)`),
    block('From:', seller.name, seller.address, vat(seller.vatNumber), seller.email),
    block('To:', order.company, order.address, vat(order.vatNumber), order.email),
    block(
      `${name}, ${seats} x ${money(unitPrice)}: ${money(seats * unitPrice)}`,
      couponCode && `Coupon ${couponCode}: -${money(seats * unitPrice - amount)}`,
      `Total paid: ${money(amount)} (${currency})`,
      'Tax is not calculated or shown separately.',
    ),
    block('To print this receipt, or to add your company and VAT number:', page),
    guaranteeDays > 0 &&
      !order.refundCause &&
      `For ${guaranteeDays} days you can ask for your money back, on your billing page.`,
  );
}

export const paymentFailedMail = (order: StoredOrder, link: string) =>
  orderMail(
    order,
    `Your payment for ${order.name} did not arrive`,
    `The payment of ${formatAmount(order.amount, order.currency)} that we were waiting for has failed or expired, and nothing was charged for it. If you have not paid in another way, you can do so here:`,
    link,
  );
