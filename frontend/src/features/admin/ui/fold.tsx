import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  isOpenAtFirst?: boolean;
  /** Opens it, so that no error is hidden. */
  hasProblem?: boolean;
  children: ReactNode;
}

/** Keeps what is seldom needed out of sight. Its content is made only while it is open. */
export function Fold({ label, isOpenAtFirst = false, hasProblem = false, children }: Props) {
  const [isOpen, setIsOpen] = useState(isOpenAtFirst);
  if (hasProblem && !isOpen) setIsOpen(true);
  const Chevron = isOpen ? ChevronDown : ChevronRight;

  return (
    <div>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex min-h-9 items-center gap-1.5 text-left font-medium text-muted hover:text-ink"
        onClick={() => {
          setIsOpen(!isOpen);
        }}
      >
        <Chevron size={16} className="shrink-0" />
        {label}
      </button>
      {isOpen && <div className="pt-2">{children}</div>}
    </div>
  );
}
