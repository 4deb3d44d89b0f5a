import { PUBLIC_FILES, type FileRef, type RequestContext } from '@academy/contracts';

/** Begins the owner of each upload that no module or template has been saved with. */
export const UNCLAIMED = 'unclaimed';

/** Only its sender and admins can see such an upload. */
export const uploadOwner = ({ actor }: RequestContext) =>
  actor ? `${UNCLAIMED}-${actor.id}` : UNCLAIMED;

export const moduleFileOwner = (moduleId: string) => `module-${moduleId}`;
export const templateFileOwner = (templateId: string) => `template-${templateId}`;

export const publicLink = (fileId: string) => `/api/files/${fileId}`;
export const uploadLink = (fileId: string) => `/api/admin/uploads/${fileId}`;
export const moduleFileLink = (moduleId: string, fileId: string) =>
  `/api/modules/${moduleId}/files/${fileId}`;

/** A module's fields that may link to a file of its own. */
export const MEDIA_FIELDS = ['videoUrl', 'videoThumbnail', 'captionsUrl'] as const;

const FILE_LINK = /^\/api\/(files|admin\/uploads|modules\/([\w-]+)\/files)\/([\da-f]{64})$/;

/** The file that a public, upload or module link names. */
export function parseFileLink(link: string): FileRef | undefined {
  const [, place, moduleId, fileId] = FILE_LINK.exec(link) ?? [];
  if (!fileId) return undefined;
  if (moduleId) return { owner: moduleFileOwner(moduleId), fileId };
  return { owner: place === 'files' ? PUBLIC_FILES : UNCLAIMED, fileId };
}

/** The files of modules that any of an item's texts links to. */
export function findModuleFiles(item: object): FileRef[] {
  const links = JSON.stringify(item).match(/\/api\/modules\/[\w-]+\/files\/[\da-f]{64}/g) ?? [];
  return links.map(parseFileLink).filter((ref) => ref !== undefined);
}

export const findPublicFileIds = (text: string) =>
  new Set(text.match(/(?<=\/api\/files\/)[\da-f]{64}/g));
