/** For a streamed call that is finished even if its sender has gone, such as an import. */
export const withoutCancellation = () => ({
  emit: () => undefined,
  stopped: new AbortController().signal,
});
