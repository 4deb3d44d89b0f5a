import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { storedPaymentId } from '../../shared/sales/payment';
import { orderQuery } from '../../shared/sales/queries';

/** Why someone who probably has no account yet has been sent to sign in. */
export interface SignUpPrompt {
  title: string;
  text: string;
  /** The address that they paid with. */
  email?: string;
}

const BY_LINK: Partial<Record<string, SignUpPrompt>> = {
  '/claim': {
    title: 'Claim your purchase',
    text: 'Create an account or sign in, and the course that you paid for opens.',
  },
  '/join': {
    title: 'Join your team',
    text: 'Create an account or sign in to see your invitation.',
  },
};

export function useSignUpPrompt(): { isKnown: boolean; prompt: SignUpPrompt | undefined } {
  const [path = ''] = useReturnTo().split('?');
  const [paymentId] = useState(() => storedPaymentId.read());
  // That a payment has arrived is said only on the server's word.
  const { data: order, isLoading } = useQuery({
    ...orderQuery(paymentId ?? ''),
    enabled: paymentId !== null,
  });

  if (order?.status !== 'paid' || order.buyerId !== null)
    return { isKnown: !isLoading, prompt: BY_LINK[path] };
  return {
    isKnown: true,
    prompt: {
      title: order.amount > 0 ? 'Your payment has arrived' : 'Your order is complete',
      text: `One step is left: create an account or sign in with the address that you gave, and ${order.productName} opens.`,
      email: order.email ?? undefined,
    },
  };
}
