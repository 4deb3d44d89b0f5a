import { isAbsolute } from 'node:path';

export const DEFAULT_EMBEDDING_MODEL = 'Xenova/all-MiniLM-L6-v2';

/** Reads `owner/name` or `owner/name@revision`. No part can be `..`, as they name a folder too. */
export function parseHubModel(text: string): { name: string; revision?: string } | undefined {
  const [, name, revision] = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/.exec(text) ?? [];
  return name ? { name, revision } : undefined;
}

/** A folder is told by its form, so that a mistyped one is not asked for at a hub. */
export const isEmbeddingModel = (text: string) =>
  text === 'off' || isAbsolute(text) || /^\.\.?[\\/]/.test(text) || !!parseHubModel(text);
