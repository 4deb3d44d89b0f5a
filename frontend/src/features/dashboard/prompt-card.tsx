import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  action: string;
  to: string;
  children?: ReactNode;
}

/** A strip that leads to something that is waiting for the learner. */
export function PromptCard({ icon, title, text, action, to, children }: Props) {
  return (
    <section aria-label={title} className="card flex flex-wrap items-center gap-4 p-5 sm:px-6">
      <IconTile icon={icon} tone="success" />
      <div className="min-w-0 flex-1">
        <h2 className="text-lg">{title}</h2>
        <p className="text-sm text-muted">{text}</p>
        {children}
      </div>
      <ButtonLink to={to} variant="secondary" className="max-sm:w-full">
        {action}
      </ButtonLink>
    </section>
  );
}
