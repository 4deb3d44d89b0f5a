import { fileURLToPath } from 'node:url';

// This file and the bundle that holds it are both two folders below the root.
const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const COMMAND = fromRoot('dist/server/academy.js');
export const WEB_ROOT = fromRoot('dist/web');
export const SHIPPED_COURSE = fromRoot('services/catalogue/content');
