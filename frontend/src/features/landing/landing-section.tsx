import { useId, type ReactNode } from 'react';

interface Props {
  eyebrow: string;
  title: string;
  children: ReactNode;
}

export function LandingSection({ eyebrow, title, children }: Props) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <p className="eyebrow text-brand-ink">{eyebrow}</p>
      <h2 id={titleId} className="mt-3 mb-10 text-3xl text-balance sm:text-4xl">
        {title}
      </h2>
      {children}
    </section>
  );
}
