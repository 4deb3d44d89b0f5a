import type { ReactNode } from 'react';
import { PageTitle } from '../../shared/ui/page-title';

interface Props {
  title: string;
  text: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthCard({ title, text, footer, children }: Props) {
  return (
    <div className="mx-auto max-w-lg px-4 py-8 sm:py-16">
      <PageTitle>{title}</PageTitle>
      <div className="card grid grid-cols-1 gap-5 p-6 sm:p-10">
        <div>
          <h1 className="text-2xl">{title}</h1>
          <p className="mt-2 text-muted">{text}</p>
        </div>
        {children}
      </div>
      {footer && <p className="mt-6 text-center text-sm text-muted">{footer}</p>}
    </div>
  );
}
