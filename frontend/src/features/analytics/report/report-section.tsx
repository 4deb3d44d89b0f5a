import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePathInCourse } from '../../../shared/course/current-course';

export function ReportSection({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="grid grid-cols-1 gap-5 print:gap-2.5">
      <h2 id={titleId} className="border-b pb-2 text-xl print:pb-0.5 print:text-base">
        {title}
      </h2>
      {children}
    </section>
  );
}

interface SubsectionProps {
  title: string;
  /** How many items there was no room for, and which came first. */
  omitted?: { count: number; order: string };
  children: ReactNode;
}

export function ReportSubsection({ title, omitted, children }: SubsectionProps) {
  return (
    <div>
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4 text-muted print:mb-0.5">
        <h3 className="eyebrow">{title}</h3>
        {omitted && omitted.count > 0 && (
          <p className="text-xs">
            {omitted.order}, with {omitted.count} more not shown
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

/** Says that there is nothing, and on screen what to do about it. */
export function EmptyNote({ text, to, action }: Record<'text' | 'to' | 'action', string>) {
  const inCourse = usePathInCourse();

  return (
    <p className="text-muted">
      {text}{' '}
      <Link to={inCourse(to)} className="text-link print:hidden">
        {action}
      </Link>
    </p>
  );
}
