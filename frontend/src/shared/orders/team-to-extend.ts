import { useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../account/user';

export const addSeatsPath = (teamId: string) => `/pricing?team=${teamId}`;

/** The id of the team that the pricing page was opened to add seats to. */
export function useTeamToExtend(): string | undefined {
  const [params] = useSearchParams();
  return useOptionalUser() ? (params.get('team') ?? undefined) : undefined;
}
