import { invalid, notFound } from '@academy/contracts';

interface NumberedModule {
  id: string;
  moduleNumber: number;
  createdAt: Date;
}

/** Modules with one number are in the order in which they were made. */
const tieBreak = ({ createdAt, id }: NumberedModule) => `${createdAt.toISOString()} ${id}`;

/**
 * Puts `moduleIds`, in their order, in the places that they hold between them. Gives only the
 * modules whose number must change, since each change is a version and detaches the course files.
 */
export function renumber(modules: NumberedModule[], moduleIds: string[]): NumberedModule[] {
  if (new Set(moduleIds).size < moduleIds.length) {
    throw invalid({ moduleIds: 'Must name each module once' });
  }
  const moving = moduleIds.map((moduleId) => {
    const module = modules.find(({ id }) => id === moduleId);
    if (!module) throw notFound('Module');
    return module;
  });

  const renumbered: NumberedModule[] = [];
  let previous: NumberedModule | undefined;
  for (const place of modules) {
    const module = (moduleIds.includes(place.id) ? moving.shift() : undefined) ?? place;
    const moduleNumber = Math.max(place.moduleNumber, lowestNumberAfter(previous, module));
    previous = { ...module, moduleNumber };
    if (moduleNumber !== module.moduleNumber) renumbered.push(previous);
  }
  return renumbered;
}

/** The lowest number with which `module` still comes after `previous`. */
function lowestNumberAfter(previous: NumberedModule | undefined, module: NumberedModule): number {
  if (!previous) return 0;
  return tieBreak(module) > tieBreak(previous) ? previous.moduleNumber : previous.moduleNumber + 1;
}
