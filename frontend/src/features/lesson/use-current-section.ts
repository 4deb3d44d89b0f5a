import type { Section } from '@academy/api-types';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ModuleWork } from '../../shared/course/use-module-work';
import { showToast } from '../../shared/ui/toasts';

/** The section in the address, else the one where the learner stopped, else one with work to do. */
export function useCurrentSection(
  sections: Section[],
  work: ModuleWork,
  bookmarkedId?: string | null,
): Section | undefined {
  const [params] = useSearchParams();

  // Chosen once, or finishing a section would turn the page under the reader.
  const [openingId] = useState(() => {
    const isCompleted = work.saved?.completed;
    const unfinished = sections.filter(({ id }) => work.section(id) === 'todo');
    // A completed module that has gained sections is opened for those.
    const candidates = isCompleted && unfinished.length > 0 ? unfinished : sections;
    const bookmarked = candidates.find(({ id }) => id === bookmarkedId);
    return (bookmarked ?? unfinished[0] ?? sections.at(isCompleted ? 0 : -1))?.id;
  });

  const withId = (id: string | null | undefined) => sections.find((section) => section.id === id);
  const current = withId(params.get('section')) ?? withId(openingId) ?? sections[0];
  useRemovalToast(sections, current);
  return current;
}

/** An edit that removes the section on show puts another in its place, which needs a word. */
function useRemovalToast(sections: Section[], current: Section | undefined) {
  const shown = useRef(current);

  useEffect(() => {
    const before = shown.current;
    shown.current = current;
    if (!before || sections.some(({ id }) => id === before.id)) return;
    showToast({
      tone: 'destructive',
      title: 'Section removed',
      description: `"${before.title}" is no longer part of this module.`,
    });
  }, [sections, current]);
}
