// What the server and the browser must agree on about questions. It loads no package.
export * from './answer-fields';
export * from './describe';
export * from './grade';
export * from './limits';
export * from './quiz-outline';
export * from './show';
