// Inputs use class-validator's decorators. Those here are for the rules that it lacks. One that
// the OpenAPI generator does not know gives its JSON Schema keywords in `context.schema`.
export * from './constraints';
export * from './date.decorator';
export * from './decimal-places.decorator';
export * from './email.decorator';
export * from './find-problem';
export * from './length.decorator';
export * from './link.decorator';
export * from './normalize-email';
export * from './optional.decorator';
export * from './read-input';
export * from './slug.decorator';
export * from './text.decorator';
export * from './time-zone.decorator';
export * from './transform.decorator';
export * from './unstorable';
export * from './version';
export * from './version.decorator';
