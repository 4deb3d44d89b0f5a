import type { ChatContext, ModuleOutline, Place } from '@academy/contracts';

const parsePage = (context: ChatContext) => URL.parse(context.currentPage ?? '', 'http://page');

/** The id or the title of the module that a page names. */
export const findModuleName = (context: ChatContext) =>
  context.currentModule ?? /^\/module\/([^/]+)/.exec(parsePage(context)?.pathname ?? '')?.[1];

/** The published module and section that a page names, if it names any. */
export function findPlace(modules: ModuleOutline[], context: ChatContext): Place | null {
  const module = findByIdOrTitle(modules, findModuleName(context));
  if (!module) return null;

  const sectionName = context.currentSection ?? parsePage(context)?.searchParams.get('section');
  return {
    moduleId: module.id,
    sectionId: findByIdOrTitle(module.content.sections, sectionName)?.id,
  };
}

const findByIdOrTitle = <Item extends { id: string; title: string }>(
  items: Item[],
  name?: string | null,
) => items.find(({ id }) => id === name) ?? items.find(({ title }) => title === name);
