import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageTitle } from '../../../shared/ui/page-title';
import { useListAddress } from './record-link';

/** The list that a page was reached from. */
export interface ParentPage {
  label: string;
  to: string;
}

interface Props {
  title: string;
  description?: ReactNode;
  parent?: ParentPage;
  /** Go beside the title. */
  badges?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The heading and the layout of every page of the back office. */
export function Page({ title, description, parent, badges, actions, children }: Props) {
  return (
    <div className="grid grid-cols-1 gap-5">
      <PageTitle>{`${title} · Admin Dashboard`}</PageTitle>
      <div>
        {parent && <Breadcrumb parent={parent} title={title} />}
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
          <div className="flex min-h-9 min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
            <h2 className="min-w-0 text-2xl wrap-anywhere">{title}</h2>
            {badges}
          </div>
          {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
        </div>
        {description && <p className="mt-1.5 max-w-3xl text-muted">{description}</p>}
      </div>
      {children}
    </div>
  );
}

function Breadcrumb({ parent, title }: { parent: ParentPage; title: string }) {
  const to = useListAddress(parent.to);

  return (
    <nav aria-label="Breadcrumb" className="mb-1 flex items-center gap-1.5 text-muted">
      <Link to={to} className="shrink-0 py-0.5 font-medium">
        {parent.label}
      </Link>
      <ChevronRight className="size-3.5 shrink-0" />
      <span aria-current="page" className="truncate">
        {title}
      </span>
    </nav>
  );
}
