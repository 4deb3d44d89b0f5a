import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router-dom';

export function BackLink({ to, children }: { to: string; children: string }) {
  return (
    <Link
      to={to}
      className="inline-flex min-h-6 items-center gap-1.5 rounded-sm text-sm font-medium text-muted hover:text-ink"
    >
      <ArrowLeft className="size-4 shrink-0" /> {children}
    </Link>
  );
}
