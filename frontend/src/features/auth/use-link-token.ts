import type { User } from '@academy/api-types';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { toFieldErrors, hasCode } from '../../shared/api/errors';
import { showToast, type ToastMessage } from '../../shared/ui/toasts';

/** The single-use token in a link that signs someone in, and then leads to `getDestination` them. */
export function useLinkToken(
  success: ToastMessage,
  getDestination: (user: User) => string = () => '/',
) {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const token = params.get('token') ?? '';
  const [refused, setRefused] = useState(false);

  async function redeem(call: (token: string) => Promise<User>) {
    let user: User;
    try {
      user = await call(token);
    } catch (error) {
      if (!hasCode(error, 'invalid_link') && !('token' in toFieldErrors(error))) throw error;
      setRefused(true);
      return;
    }
    showToast(success);
    await navigate(getDestination(user), { replace: true });
  }

  return { isUsable: token !== '' && !refused, redeem };
}
