import './prepare.js';

// In this process, so that signals reach the academy itself.
await import(new URL('../../dist/server/academy.js', import.meta.url).href);
