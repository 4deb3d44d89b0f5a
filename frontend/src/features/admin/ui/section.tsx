import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="card min-w-0 p-4 sm:p-5">
      <h3 className="mb-3 text-base">{title}</h3>
      {children}
    </section>
  );
}

export function Actions({ children }: { children: ReactNode }) {
  return <div className="mt-4 flex flex-wrap gap-2">{children}</div>;
}

export function EmptyText({ children }: { children: string }) {
  return <p className="text-muted">{children}</p>;
}
