import type { Section } from '@academy/contracts';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ModuleWork } from '../../shared/course/module-work';

/** The section in the address, or else the one where the learner has work to do. */
export function useCurrentSection(sections: Section[], work: ModuleWork): Section | undefined {
  const [params] = useSearchParams();

  // Chosen once, or finishing a section would turn the page under the reader.
  const [openingId] = useState(() => {
    const unfinished = sections.find(({ id }) => work.section(id) === 'todo');
    return (unfinished ?? sections.at(work.saved?.completed ? 0 : -1))?.id;
  });

  const withId = (id: string | null | undefined) => sections.find((section) => section.id === id);
  return withId(params.get('section')) ?? withId(openingId) ?? sections[0];
}
