/** Apart from the queries, so that the first screen can name it without loading them. */
export const NOTES_KEY = ['notes'];
