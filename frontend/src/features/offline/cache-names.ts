/** Holds the app's page and files. It exists from the start of the first download until none is left. */
export const APP_CACHE = 'offline-app';

/** Exists, empty, while a logout has yet to reach the server. */
export const LOGOUT_CACHE = 'offline-logout';
