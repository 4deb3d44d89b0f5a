import type { User } from '@academy/api-types';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isSameAddress } from '../../shared/account/same-address';
import { readStoredAnswers } from '../../shared/onboarding/stored-answers';
import { EMPTY_DRAFT, storedOrderDraft, type OrderDraft } from '../../shared/sales/order-draft';

/** What a visitor typed follows them into the account that has their address, and no other. */
export function readOrderDraft(productId: string, user: User | null): OrderDraft | null {
  const ofVisitor = storedOrderDraft(productId).read();
  if (!user) return ofVisitor;
  const isTheirs = ofVisitor !== null && isSameAddress(ofVisitor.email, user.email);
  return storedOrderDraft(productId, user.id).read() ?? (isTheirs ? ofVisitor : null);
}

function getInitialDraft(
  productId: string,
  user: User | null,
  linkedSeats: string | null,
  minSeats: number,
): OrderDraft {
  const draft = readOrderDraft(productId, user) ?? { ...EMPTY_DRAFT, seats: String(minSeats) };
  const email = draft.email || (readStoredAnswers(null)?.email.trim() ?? '');
  const isNewLink = linkedSeats !== null && linkedSeats !== draft.linkedSeats;
  return {
    ...draft,
    email: user ? '' : email,
    ...(isNewLink && { seats: linkedSeats, linkedSeats }),
  };
}

/** The order form's texts, kept so that Back, a reload or signing in loses none. */
export function useOrderDraft(productId: string, user: User | null, minSeats: number) {
  const [params] = useSearchParams();
  const [start] = useState(() => getInitialDraft(productId, user, params.get('seats'), minSeats));
  const [values, setValues] = useState(start);

  const userId = user?.id;
  useEffect(() => {
    if (values !== start) storedOrderDraft(productId, userId).write(values);
  }, [values, start, productId, userId]);

  function change(changes: Partial<OrderDraft>) {
    setValues((before) => ({ ...before, ...changes }));
  }

  /** Gives a field its text and its change handler. */
  const bind = (name: keyof OrderDraft) => ({
    value: values[name],
    onChange(event: { target: { value: string } }) {
      change({ [name]: event.target.value });
    },
  });

  return { start, values, change, bind };
}

export type DraftForm = ReturnType<typeof useOrderDraft>;
