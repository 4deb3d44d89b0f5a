/** A code without what people and apps put into it: spaces, hyphens, capitals and wide digits. */
export const normalizeCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .replaceAll(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toLowerCase();
