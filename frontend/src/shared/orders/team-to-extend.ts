import type { Order, Team } from '@academy/api-types';
import { useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../account/user';
import { pricingPath, type ProductRef } from '../sales/product';

export const addSeatsPath = (team: Team) => pricingPath(team, { team: team.orderId });

/** Where an order that was not paid can be placed again, for the same product and team. */
export function reorderPath(order: ProductRef & Pick<Order, 'teamId' | 'seats'>): string {
  const seats = String(order.seats);
  if (order.teamId) return pricingPath(order, { team: order.teamId, seats });
  return pricingPath(order, order.seats > 1 ? { seats } : {});
}

/** The id of the team that the pricing page was opened to add seats to. */
export function useTeamToExtend(): string | undefined {
  const [params] = useSearchParams();
  return useOptionalUser() ? (params.get('team') ?? undefined) : undefined;
}
