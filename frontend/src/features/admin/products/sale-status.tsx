import type { ManagedProduct } from '@academy/api-types';
import { isListed, isOpenToAll } from '@academy/contracts/access';
import { useQuery } from '@tanstack/react-query';
import { useSite } from '../../../shared/site/queries';
import { Badge } from '../../../shared/ui/badge';
import { coursesQuery } from '../courses/queries';
import { joinNames } from '../ui/join-names';

const STATES = { draft: 'a draft', archived: 'archived', published: 'by invitation' };

/** Null for a product that is on sale. */
function useReasonUnsold({ kind, saleStatus, courseIds }: ManagedProduct): string | null {
  const courses = useQuery(coursesQuery).data ?? [];
  const accessMode = useSite().data?.accessMode;
  if (accessMode && isOpenToAll(accessMode)) return 'The academy is open to everyone.';

  switch (saleStatus) {
    case 'on_sale':
      return null;
    case 'off_sale':
      return 'It has been taken off sale.';
    case 'unpriced':
      return 'It has no price yet.';
    case 'free':
      return kind === 'course' ? 'The course is free.' : 'All of its courses are free.';
    case 'unlisted': {
      const causes = courses
        .filter((course) => courseIds.includes(course.id) && !isListed(course))
        .map(
          ({ title, status }) => `${kind === 'course' ? 'The course' : title} is ${STATES[status]}`,
        );
      return causes.length > 0 ? `${joinNames(causes)}.` : 'It has no published course.';
    }
  }
}

/** Whether a product is on sale, and if not, why. */
export function SaleStatus({ product }: { product: ManagedProduct }) {
  const reason = useReasonUnsold(product);

  return (
    <div>
      <Badge tone={reason ? 'neutral' : 'success'}>{reason ? 'Not on sale' : 'On sale'}</Badge>
      {reason && <p className="mt-1 text-xs text-muted">{reason}</p>}
    </div>
  );
}
