import { fold } from '@academy/contracts/search';
import { searchPattern } from '@academy/platform';
import { isUUID } from 'class-validator';

/** The lowest and highest ids that start so, if it is at least as much of an id as the list shows. */
function idsStarting(search: string): (string | null)[] {
  const start = search.trim().toLowerCase();
  const ends = ['00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff'];
  const ids = ends.map((end) => start + end.slice(start.length));
  return start.length >= 8 && ids.every((id) => isUUID(id, 'loose')) ? ids : [null, null];
}

/** The index is slowed by a trigram that most rows have, such as those of `@gmail.com`. */
const rarestIn = (words: string) => `array(
  select trigram from (select distinct unnest(accounts.trigrams(${words})) as trigram) as own
  left join (
    select unnest(most_common_elems::text::int[]) as trigram, unnest(most_common_elem_freqs) as share
    from pg_stats where (schemaname, tablename, attname) = ('accounts', 'profiles', 'trigrams')
  ) as common using (trigram)
  order by share nulls first limit 4)`;

/**
 * A query for the ids that a search finds, whose values are numbered from `first`. Trigrams narrow
 * it by an index, and a pattern for each word decides.
 */
export function searchFor(search: string, first: number) {
  const words = fold(search);
  const patterns = words.split(/\s+/).filter(Boolean).map(searchPattern);
  return {
    sql: `select id from accounts.profiles
      where trigrams @> ${rarestIn(`$${first}`)} and searched ~ all($${first + 1})
        or id between $${first + 2} and $${first + 3}`,
    values: [words, patterns, ...idsStarting(search)],
  };
}
