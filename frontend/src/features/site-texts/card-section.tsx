import type { Card } from '@academy/api-types';
import { useId, type ReactNode } from 'react';
import { detectDirection } from '../../shared/lib/direction';

interface Props<Item> {
  title: string;
  cards: Item[];
  above?: (index: number) => ReactNode;
  below?: (card: Item) => ReactNode;
}

/** Shows nothing if the operator has left the list empty. */
export function CardSection<Item extends Card>({ title, cards, above, below }: Props<Item>) {
  const titleId = useId();
  if (cards.length === 0) return null;

  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className="mb-6 text-2xl sm:text-3xl">
        {title}
      </h2>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
        {cards.map((card, index) => (
          <article key={index} className="card flex flex-col gap-4 p-5 sm:p-6">
            {above?.(index)}
            <div className="grow">
              <h3 dir={detectDirection(card.title)} className="text-lg">
                {card.title}
              </h3>
              <p dir={detectDirection(card.description)} className="mt-1.5 text-muted">
                {card.description}
              </p>
            </div>
            {below?.(card)}
          </article>
        ))}
      </div>
    </section>
  );
}
