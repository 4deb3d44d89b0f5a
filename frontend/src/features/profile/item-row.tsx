import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  /** Its buttons, or a badge. */
  children?: ReactNode;
}

/** One device or factor in a panel's list. */
export function ItemRow({ icon: Icon, title, text, children }: Props) {
  return (
    <li className="flex gap-3 py-4 first:pt-0 last:pb-0">
      <Icon className="mt-0.5 size-5 shrink-0 text-muted" />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-56">
          <p className="font-medium">{title}</p>
          <p className="text-sm text-muted">{text}</p>
        </div>
        {children && <div className="flex gap-2">{children}</div>}
      </div>
    </li>
  );
}
