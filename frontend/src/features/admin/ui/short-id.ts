/** Enough of a UUID to tell records apart on a screen. */
export const shortId = (id: string) => id.slice(0, 8);
