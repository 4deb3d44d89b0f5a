import type { ReactNode } from 'react';

export function Chapter({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="mt-9 print:mt-7">
      <div className="flex break-after-avoid items-baseline justify-between gap-4 border-b pb-2">
        <h2 dir="auto" className="min-w-0 font-serif text-2xl text-brand-ink print:text-xl">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}

/** One term of a `<dl>`. */
export function Entry({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="mt-3">
      <dt
        dir="auto"
        className="mb-0.5 break-after-avoid text-sm font-semibold text-muted print:text-xs"
      >
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
