export * from './catalogue-fixtures';
export * from './fake-api';
export * from './fake-event-source';
export * from './fixtures';
export * from './open-app';
export * from './progress-fixtures';
export * from './sales-fixtures';

/** Properties run on the same inputs every time, so that a failure can be repeated. */
export const SEEDED = { seed: 20270301 };
