import type { WeeklyQuest } from '@academy/api-types';
import { BookOpen, Brain, Clock, Sparkles, Star, Target, Trophy, Zap } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconTile } from '../../shared/ui/icon-tile';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

const ICONS = {
  target: Target,
  book: BookOpen,
  brain: Brain,
  clock: Clock,
  trophy: Trophy,
  star: Star,
  zap: Zap,
  sparkles: Sparkles,
};

export const CARDS = 'grid grid-cols-1 gap-4 sm:grid-cols-2';

export const cardsPlaceholder = (
  <Skeleton className={CARDS}>
    {[1, 2, 3, 4].map((card) => (
      <SkeletonBlock key={card} className="h-64" />
    ))}
  </Skeleton>
);

interface Props {
  icon: WeeklyQuest['icon'];
  title: string;
  /** Goes under the title. */
  kind: ReactNode;
  description: string;
  isStarted: boolean;
  isCompleted: boolean;
  children: ReactNode;
  /** Lines up with those of the cards beside it. */
  footer: ReactNode;
}

/** What a quest and a challenge mode have in common. */
export function GoalCard({
  icon,
  title,
  kind,
  description,
  isStarted,
  isCompleted,
  children,
  footer,
}: Props) {
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  const wasPressed = useRef(false);

  // The button that began it is gone, and the focus would go with it.
  useEffect(() => {
    if (isStarted && wasPressed.current) card.current?.focus({ preventScroll: true });
    wasPressed.current = false;
  }, [isStarted]);

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="card flex flex-col gap-3 p-5 wrap-anywhere"
      onClick={({ target }) => {
        wasPressed.current = target instanceof HTMLButtonElement;
      }}
    >
      <div className="flex items-center gap-3">
        <IconTile icon={ICONS[icon]} tone={isCompleted ? 'success' : 'brand'} />
        <div className="min-w-0">
          <h2 id={titleId} className="leading-snug">
            {title}
          </h2>
          <p className="text-xs text-muted">{kind}</p>
        </div>
      </div>
      <p className="text-sm/relaxed text-muted">{description}</p>
      {children}
      <div className="mt-auto grid grid-cols-1 gap-3 pt-1">{footer}</div>
    </article>
  );
}
