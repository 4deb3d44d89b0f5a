import type { ChatContext, ModuleOutline, Place } from '@academy/contracts';

/** The published module and section that a page names, if it names any. */
export function findPlace(modules: ModuleOutline[], context: ChatContext): Place | null {
  const page = URL.parse(context.currentPage ?? '', 'http://page');
  const moduleName = context.currentModule ?? /^\/module\/([^/]+)/.exec(page?.pathname ?? '')?.[1];
  const module = findByIdOrTitle(modules, moduleName);
  if (!module) return null;

  const sectionName = context.currentSection ?? page?.searchParams.get('section');
  return {
    moduleId: module.id,
    sectionId: findByIdOrTitle(module.content.sections, sectionName)?.id,
  };
}

const findByIdOrTitle = <Item extends { id: string; title: string }>(
  items: Item[],
  name?: string | null,
) => items.find(({ id }) => id === name) ?? items.find(({ title }) => title === name);
