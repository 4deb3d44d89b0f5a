import type { Section } from '@academy/api-types';
import { detectDirection } from '../lib/direction';
import { LessonText } from '../markdown/lesson-text';
import { Badge } from '../ui/badge';

interface Props {
  section: Section;
  /** All of the module's. */
  sections: Section[];
  titleId: string;
  isNew?: boolean;
}

export function SectionText({ section, sections, titleId, isNew }: Props) {
  return (
    <>
      <p className="flex items-center gap-2 text-sm text-muted">
        <span className="font-semibold text-brand-ink">
          Section {sections.indexOf(section) + 1} of {sections.length}
        </span>
        <span aria-hidden>·</span>
        <span>{section.estimatedMinutes} min</span>
        {isNew && <Badge tone="warning">New</Badge>}
      </p>
      <h2
        dir={detectDirection(section.title)}
        id={titleId}
        className="mt-2 mb-6 font-serif text-3xl text-balance sm:text-4xl"
      >
        {section.title}
      </h2>
      <LessonText key={section.id} markdown={section.content} />
    </>
  );
}
