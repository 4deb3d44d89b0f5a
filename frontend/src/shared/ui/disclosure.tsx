import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Folds away what most people do not need. */
export function Disclosure({ label, startsOpen, children }: Props) {
  return (
    <details className="group" open={startsOpen}>
      <summary className="flex min-h-9 list-none items-center gap-1.5 rounded-control text-sm font-medium text-brand-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 transition-transform group-open:rotate-90" />
        {label}
      </summary>
      <div className="grid grid-cols-1 gap-4 py-2">{children}</div>
    </details>
  );
}
