import type { Order } from '@academy/api-types';
import { useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../account/user';

export const addSeatsPath = (teamId: string) => `/pricing?team=${teamId}`;

/** Where an order that was not paid can be placed again, for the same team. */
export function reorderPath({ teamId, seats }: Pick<Order, 'teamId' | 'seats'>): string {
  if (teamId) return `${addSeatsPath(teamId)}&seats=${seats}`;
  return seats > 1 ? `/pricing?seats=${seats}` : '/pricing';
}

/** The id of the team that the pricing page was opened to add seats to. */
export function useTeamToExtend(): string | undefined {
  const [params] = useSearchParams();
  return useOptionalUser() ? (params.get('team') ?? undefined) : undefined;
}
