import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Goes opposite the title: a badge or a link. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled card that assistive technology lists as a region. */
export function Panel({ title, aside, children }: Props) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="card min-w-0 p-5 sm:p-6">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <h2 id={titleId} className="text-lg">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
