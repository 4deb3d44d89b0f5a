export interface Chapter<Module> {
  /** Null for modules that are in no chapter. */
  title: string | null;
  modules: Module[];
}

/** Neighbours with the same chapter form one, so the course's order is kept. */
export function groupByChapter<Module extends { chapter: string | null }>(modules: Module[]) {
  const chapters: Chapter<Module>[] = [];
  for (const module of modules) {
    const last = chapters.at(-1);
    if (last?.title === module.chapter) last.modules.push(module);
    else chapters.push({ title: module.chapter, modules: [module] });
  }
  return chapters;
}
