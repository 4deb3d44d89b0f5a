import type { ModuleWithLessons, Section } from '@academy/contracts';
import { useEffect, useId, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useIsLinkedToSection } from '../../shared/course/linked-section';
import type { ModuleWork } from '../../shared/course/module-work';
import { moveTo } from '../../shared/lib/page';
import { Badge } from '../../shared/ui/badge';
import { LessonText } from '../../shared/markdown/lesson-text';
import { SectionFooter } from './section-footer';

export interface SectionProps {
  module: ModuleWithLessons;
  section: Section;
  work: ModuleWork;
  onQuiz: () => void;
  onComplete: () => void;
}

export function SectionCard(props: SectionProps) {
  const { module, section, work } = props;
  const { sections } = module.content;
  const titleId = useId();
  const card = useFocusOnNavigation();

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="card px-5 py-8 max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0 sm:p-12"
    >
      <div className="mx-auto max-w-156">
        <p className="flex items-center gap-2 text-sm text-muted">
          <span className="font-semibold text-brand-ink">
            Section {sections.indexOf(section) + 1} of {sections.length}
          </span>
          <span aria-hidden>·</span>
          <span>{section.estimatedMinutes} min</span>
          {work.saved?.newSectionIds.includes(section.id) && <Badge tone="warning">New</Badge>}
        </p>
        <h2 id={titleId} className="mt-2 mb-6 font-serif text-3xl text-balance sm:text-4xl">
          {section.title}
        </h2>
        <LessonText key={section.id} markdown={section.content} />
        <SectionFooter {...props} />
      </div>
    </article>
  );
}

/** Follows every link to a section, even the one on show: the quiz's review may link to it. */
function useFocusOnNavigation() {
  const card = useRef<HTMLElement>(null);
  const location = useLocation();
  const handled = useRef(location);

  useEffect(() => {
    // A fragment is a footnote, which the browser scrolls to by itself.
    if (handled.current !== location && !location.hash) moveTo(card.current);
    handled.current = location;
  }, [location]);

  // A link from another screen, such as a search result, must not stop at the video above.
  const [isLinkedTo] = useState(useIsLinkedToSection());
  useEffect(() => {
    if (!isLinkedTo) return undefined;
    // After the change of screen has itself moved to the top of the page.
    const frame = requestAnimationFrame(() => {
      moveTo(card.current);
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [isLinkedTo]);

  return card;
}
