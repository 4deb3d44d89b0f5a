import type {
  Credentials,
  FirstAdmin,
  PasswordReset,
  Registration,
  User,
} from '@academy/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { setUser } from '../../shared/account/user';
import { api } from '../../shared/api/client';

/** The calls that set the cookie, with their inputs. */
interface WaysIn {
  login: Credentials;
  register: Registration;
  'reset-password': PasswordReset;
  setup: FirstAdmin;
}

export function useSignIn<Way extends keyof WaysIn>(way: Way) {
  const client = useQueryClient();
  return async (input: WaysIn[Way]) => {
    const user = await api.post<User>(`/api/auth/${way}`, input, { mayBeSignedOut: true });
    setUser(client, user);
    return user;
  };
}
