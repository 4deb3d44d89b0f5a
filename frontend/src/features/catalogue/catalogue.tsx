import { useInfiniteQuery } from '@tanstack/react-query';
import { Sprout } from 'lucide-react';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { Notice } from '../../shared/ui/notice';
import { Bundles } from './bundles';
import { CARD_GRID, gridPlaceholder } from './card-grid';
import { ListingCard } from './listing-card';
import { listingsQuery } from './queries';

/** The listed courses, a page at a time. */
export function Catalogue() {
  const listings = useInfiniteQuery(listingsQuery);

  return (
    <Loaded load={listings} what="the courses" placeholder={gridPlaceholder}>
      {({ pages }) => {
        // A course that is published between two pages pushes another onto both.
        const courses = new Map(pages.flatMap(({ items }) => items).map((each) => [each.id, each]));
        if (courses.size === 0) {
          return <Message icon={Sprout} title="Nothing here yet" text="Please come back soon." />;
        }

        return (
          <div className="grid grid-cols-1 gap-8">
            <div className={CARD_GRID}>
              {[...courses.values()].map((course) => (
                <ListingCard key={course.id} course={course} />
              ))}
            </div>
            {listings.isFetchNextPageError && (
              <Notice tone="warning">We could not load more courses. Please try again.</Notice>
            )}
            {listings.hasNextPage && (
              <Button
                variant="secondary"
                className="sm:justify-self-center"
                busy={listings.isFetchingNextPage}
                onClick={() => void listings.fetchNextPage()}
              >
                Show more courses
              </Button>
            )}
            <Bundles />
          </div>
        );
      }}
    </Loaded>
  );
}
