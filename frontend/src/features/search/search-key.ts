import { ACCESS_KEY } from '../../shared/account/queries';

/** Apart from the query, so that the first screen can name it without loading that. */
export const SEARCH_KEY = [...ACCESS_KEY, 'search'];
