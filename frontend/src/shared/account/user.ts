import type { User } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { userQuery } from './queries';

/** For screens that visitors see too. */
export const useOptionalUser = () => useQuery(userQuery).data ?? null;

/** For screens behind the sign-in. */
export function useUser(): User {
  const { data } = useQuery(userQuery);
  if (!data) throw new Error('useUser needs a signed-in route');
  return data;
}

/** Their rights as staff wait until they have turned on two-step sign-in. */
export const needsTwoStep = (user: User) => user.isTwoStepRequired && !user.hasTwoStep;

export const displayName = (user: User) => user.firstName || user.email || 'User';
