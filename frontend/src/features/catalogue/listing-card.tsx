import type { CourseListing } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { CircleCheck } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { salesPath } from '../../shared/catalogue/paths';
import { CourseArtwork } from '../../shared/course/artwork';
import { detectDirection } from '../../shared/lib/direction';
import { plural, roughDuration } from '../../shared/lib/format';
import { Badge } from '../../shared/ui/badge';
import { CARD } from './card-grid';

export function ListingCard({ course }: { course: CourseListing }) {
  const titleId = useId();
  const { title, description, moduleCount, estimatedMinutes } = course;

  return (
    <article aria-labelledby={titleId} className={CARD}>
      <CourseArtwork course={course} className="max-sm:aspect-5/2" />
      <div className="flex flex-1 flex-col gap-2 p-5">
        <h2 id={titleId} dir={detectDirection(title)} className="text-lg/snug">
          <Link to={salesPath(course.slug)} className="stretched-link rounded-xs">
            {title}
          </Link>
        </h2>
        <p dir={detectDirection(description)} className="line-clamp-3 text-sm/relaxed text-muted">
          {description}
        </p>
        <p className="mt-auto flex min-h-10 items-end justify-between gap-3 text-sm text-muted">
          <span>
            {moduleCount > 0 &&
              `${plural(moduleCount, 'module')} · ${roughDuration(estimatedMinutes)}`}
          </span>{' '}
          <Price course={course} />
        </p>
      </div>
    </article>
  );
}

function Price({ course: { id, free, price, currency } }: { course: CourseListing }) {
  if (useOptionalUser()?.courseIds.includes(id)) {
    return (
      <Badge tone="success">
        <CircleCheck /> Yours
      </Badge>
    );
  }
  const amount = price !== null && currency !== null ? formatMoney(price, currency) : null;
  return <span className="text-lg/5 font-semibold text-ink">{free ? 'Free' : amount}</span>;
}
