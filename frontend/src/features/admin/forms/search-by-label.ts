import { matchesSearch } from '@academy/contracts/search';

/** A `Select`'s `showSearch`. Its own ignores case, but not accents. */
export const SEARCH_BY_LABEL = {
  filterOption: (typed: string, option?: { label: string }) =>
    matchesSearch(option?.label ?? '', typed),
};
