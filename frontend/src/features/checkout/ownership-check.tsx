import type { Order } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useOptionalUser } from '../../shared/account/user';
import { OwnedNotice } from '../../shared/sales/owned-notice';
import { ownedCoursesQuery } from '../../shared/sales/queries';
import { Loaded } from '../../shared/ui/loaded';
import { Waiting } from '../../shared/ui/waiting';

/** Shows a bundle's payment form below what its buyer has of it. They may have signed in since ordering. */
export function OwnershipCheck({ order, children }: { order: Order; children: ReactNode }) {
  const { productId, courseIds, teamId } = order;
  const user = useOptionalUser();
  const mayOwnPart = user !== null && courseIds.length > 1 && teamId === null;
  const load = useQuery({ ...ownedCoursesQuery(productId, user?.id), enabled: mayOwnPart });
  if (!mayOwnPart) return children;

  return (
    <Loaded
      load={load}
      what="your courses"
      heading="h3"
      placeholder={<Waiting>Loading your order...</Waiting>}
    >
      {(owned) => (
        <div className="grid grid-cols-1 gap-4">
          <OwnedNotice
            owned={owned.filter(({ id }) => courseIds.includes(id))}
            courseCount={courseIds.length}
          />
          {children}
        </div>
      )}
    </Loaded>
  );
}
