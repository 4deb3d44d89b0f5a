import { MessageCircle, X } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useMentorName } from './use-mentor-name';

interface Props extends ComponentProps<'button'> {
  isOpen: boolean;
  hasPopup: boolean;
  /** Who has replied since the conversation was last in view. */
  unreadFrom: 'Your mentor' | 'The instructor' | undefined;
}

const DOT = 'absolute -top-0.5 -right-0.5 size-3.5 rounded-full ring-2 ring-canvas';

export function MentorButton({ isOpen, hasPopup, unreadFrom, ...rest }: Props) {
  const name = useMentorName();
  const Icon = isOpen ? X : MessageCircle;
  const unreadLabel = unreadFrom && `${unreadFrom} has replied`;

  return (
    <>
      <button
        type="button"
        aria-label={name}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        title={unreadLabel ?? (hasPopup ? 'Your mentor has a suggestion' : undefined)}
        {...rest}
        className="pointer-events-auto relative flex h-11 min-w-11 md:h-12 md:min-w-12 shrink-0 items-center justify-center gap-2 rounded-full bg-brand text-sm font-semibold text-on-brand md:shadow-raised transition-colors hover:bg-brand-hover lg:pr-5 lg:pl-4"
      >
        <Icon className="size-5" />
        <span className="max-lg:hidden">{name}</span>
        {unreadFrom && <span className={`${DOT} bg-success`} />}
        {hasPopup && !unreadFrom && <span className={`${DOT} animate-pulse bg-alert`} />}
      </button>
      <span aria-live="polite" className="sr-only">
        {unreadLabel}
      </span>
    </>
  );
}
