import { useMatch } from 'react-router-dom';
import { NEW_MODULE_ID } from './draft/unsaved-edits';

export const MODULES_PATH = '/admin/modules';

export const modulesPath = (courseId: string) =>
  `${MODULES_PATH}?${new URLSearchParams({ course: courseId })}`;

const DIALOG_NAMES = ['edit', 'preview', 'history', 'move'] as const;

export interface ModuleDialog {
  name: (typeof DIALOG_NAMES)[number];
  moduleId: string;
}

/** Its address, below `MODULES_PATH`. */
export function dialogPath({ name, moduleId }: ModuleDialog): string {
  return moduleId === NEW_MODULE_ID ? 'new' : `${encodeURIComponent(moduleId)}/${name}`;
}

/** The dialog that the address names. */
export function useAddressedDialog(): ModuleDialog | undefined {
  const isNew = useMatch(`${MODULES_PATH}/new`) !== null;
  const params = useMatch(`${MODULES_PATH}/:id/:dialog`)?.params;
  if (isNew) return { name: 'edit', moduleId: NEW_MODULE_ID };

  const name = DIALOG_NAMES.find((each) => each === params?.dialog);
  return name && params?.id ? { name, moduleId: params.id } : undefined;
}

/** Bookmarks from earlier releases name a dialog in the query, as `?edit=<id>`. */
export function findDialogInQuery(query: URLSearchParams): ModuleDialog | undefined {
  for (const name of DIALOG_NAMES) {
    const moduleId = query.get(name);
    if (moduleId !== null) return { name, moduleId };
  }
  return undefined;
}
