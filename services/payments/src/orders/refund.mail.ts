import type { RefundHold } from '@academy/contracts';
import { formatAmount } from '../amounts';
import { isBeingPaidBack, isDisputed } from './order-state';
import { orderMail, theCourses } from './order.mail';
import { formatReceiptNumber } from './order.view';
import type { StoredOrder } from './stored-order';

const HOW_TO_RECOVER =
  'If an account has this address and you cannot sign in to it, choose a new password from the sign-in page. That makes the account yours, with all that it has, even if someone else created it.';

const describeRefund = (order: StoredOrder, amount: number) =>
  `The refund of ${formatAmount(amount, order.currency)} for receipt ${formatReceiptNumber(order)}`;

const accessNote = (order: StoredOrder) =>
  (order.status === 'refunded' || isBeingPaidBack(order)) &&
  !order.refundCause &&
  'The access that this order gave has ended. Your progress is kept, in case you come back.';

export const refundMail = (order: StoredOrder, amount: number) =>
  orderMail(
    order,
    `Your refund for ${order.name}`,
    `${formatAmount(amount, order.currency)} of receipt ${formatReceiptNumber(order)} is on its way back to you. Your bank may take some days to show it.`,
    accessNote(order),
  );

export const refundHeldMail = (order: StoredOrder, amount: number, heldFor: RefundHold) =>
  heldFor === 'bank_details'
    ? orderMail(
        order,
        `Your refund for ${order.name} needs your bank details`,
        `${describeRefund(order, amount)} cannot reach you until our payment provider, Stripe, has the right details of your bank account.`,
        'Stripe has written to the address that you gave when you paid. Please follow the link in that e-mail before it expires.',
        accessNote(order),
      )
    : orderMail(
        order,
        `Your refund for ${order.name} is delayed`,
        `${describeRefund(order, amount)} is agreed, but our payment provider cannot send it yet. You need do nothing. We will write again when it is on its way.`,
        accessNote(order),
      );

export const refundFailedMail = (order: StoredOrder, amount: number) =>
  orderMail(
    order,
    `Your refund for ${order.name} did not go through`,
    isDisputed(order)
      ? `${describeRefund(order, amount)} was stopped, because the payment is disputed with your bank. Your bank will tell you the outcome.`
      : `${describeRefund(order, amount)} could not be sent back the way you paid. Please get in touch, so that it can be paid another way.`,
  );

export const duplicateMail = (order: StoredOrder, amount: number, link: string) =>
  orderMail(
    order,
    `You already have ${order.name}, so we are refunding your payment`,
    `We received ${formatAmount(amount, order.currency)} from you, but you already have ${theCourses(order)}, or have already paid. Nobody should pay twice, so we are refunding all of this payment. We will write again to tell you how.`,
    'To get in, sign in here:',
    link,
    'If you paid earlier without an account, open the link in the e-mail that we sent you then, or create an account with this address and confirm it.',
    HOW_TO_RECOVER,
    `To buy ${theCourses(order)} for someone else, order with their address.`,
  );

export const freeDuplicateMail = (order: StoredOrder, claimLink: string) =>
  orderMail(
    order,
    `You already have ${order.name}`,
    `The account with this address has ${theCourses(order)}, so your free order was not needed. To get in, and to give the coupon its use back, open this link and sign in:`,
    claimLink,
    HOW_TO_RECOVER,
  );

export const mismatchRefundMail = (order: StoredOrder) =>
  orderMail(
    order,
    `Your refund for ${order.name}`,
    'Your payment did not match your order, so all of it is on its way back to you. Your bank may take some days to show it.',
  );
