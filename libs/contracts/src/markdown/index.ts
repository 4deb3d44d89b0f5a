// What the server and the browser must agree on about Markdown. It imports nothing.
export * from './data-addresses';
export * from './dialects';
export * from './exercise-without-comments';
export * from './front-matter';
export * from './html-tags';
export * from './rewrite';
export * from './spans';
export * from './without-comments';
export * from './without-side-comments';
