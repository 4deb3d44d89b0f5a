import type { ModuleWithLessons, Section } from '@academy/api-types';
import { Fragment, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SectionText } from '../../shared/course/section-text';
import { useIsLinkedToSection } from '../../shared/course/use-is-linked-to-section';
import type { ModuleWork } from '../../shared/course/use-module-work';
import { focusAndScrollTo } from '../../shared/lib/page';
import { SectionFooter } from './section-footer';
import { useCheckAnswer } from './use-check-answer';

export interface SectionProps {
  module: ModuleWithLessons;
  section: Section;
  work: ModuleWork;
  onQuiz: () => void;
  onComplete: () => void;
}

/** `text` holds the section's title and lesson. What a slot renders starts afresh in each section. */
type SectionSlot = (section: Section, text: HTMLElement) => ReactNode;

export interface SectionSlots {
  renderAboveText?: SectionSlot;
  /** Above the footer. */
  renderBelowText?: SectionSlot;
}

export function SectionCard({
  renderAboveText,
  renderBelowText,
  ...props
}: SectionProps & SectionSlots) {
  const { module, section, work } = props;
  const { sections } = module.content;
  const titleId = useId();
  const card = useFocusOnNavigation();
  const [text, setText] = useState<HTMLElement | null>(null);
  const checkAnswer = useCheckAnswer(module);

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="card px-5 py-8 max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0 sm:p-12"
    >
      <div className="mx-auto max-w-156">
        <Fragment key={`above ${section.id}`}>{text && renderAboveText?.(section, text)}</Fragment>
        <div ref={setText}>
          <SectionText
            section={section}
            sections={sections}
            titleId={titleId}
            isNew={work.saved?.newSectionIds.includes(section.id)}
            checkAnswer={checkAnswer}
          />
        </div>
        <Fragment key={`below ${section.id}`}>{text && renderBelowText?.(section, text)}</Fragment>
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
    if (handled.current !== location && !location.hash) focusAndScrollTo(card.current);
    handled.current = location;
  }, [location]);

  // A link from another screen, such as a search result, must not stop at the video above.
  const [isLinkedTo] = useState(useIsLinkedToSection());
  useEffect(() => {
    if (!isLinkedTo) return undefined;
    // After the change of screen has itself moved to the top of the page.
    const frame = requestAnimationFrame(() => {
      focusAndScrollTo(card.current);
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [isLinkedTo]);

  return card;
}
