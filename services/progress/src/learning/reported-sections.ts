import { invalid, type ProgressReport } from '@academy/contracts';

/** The ids that a report names, by id or by index, in the order that the reporter saw. */
export function reportedSections(report: ProgressReport, known: string[]): string[] {
  const { sectionIds = [], sectionsCompleted = [] } = report;

  const unknownId = sectionIds.find((id) => !known.includes(id));
  if (unknownId) throw invalid({ sectionIds: `"${unknownId}" is not a section of this module` });

  const indexed = sectionsCompleted.map((index) => {
    const id = known[index];
    if (id) return id;
    throw invalid({ sectionsCompleted: `Must be indexes from 0 to ${known.length - 1}` });
  });
  return [...sectionIds, ...indexed];
}
