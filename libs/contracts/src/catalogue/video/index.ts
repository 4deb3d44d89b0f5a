// What the server and the browser must agree on about videos. It imports no package.
export * from './read-video';
export { PLAYER_ORIGINS, type EmbeddedVideo, type Video, type VideoProvider } from './video';
