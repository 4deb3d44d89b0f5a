import type { Section } from '@academy/api-types';
import { detectDirection } from '../lib/direction';
import { AsideContext, LessonText } from '../markdown/lesson-text';
import { QuickQuestion, type CheckAnswer } from '../questions/quick-question';
import { Badge } from '../ui/badge';

interface Props {
  section: Section;
  /** All of the module's. */
  sections: Section[];
  titleId: string;
  isNew?: boolean;
  /** Grades an answer to one of its quick questions. */
  checkAnswer: CheckAnswer;
}

export function SectionText({ section, sections, titleId, isNew, checkAnswer }: Props) {
  function drawQuestion(id: string) {
    const question = section.quickQuestions?.find((each) => each.id === id);
    // An edit of the question starts it afresh, since an answer goes by the places of its options.
    return (
      question && (
        <QuickQuestion key={JSON.stringify(question)} question={question} check={checkAnswer} />
      )
    );
  }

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
      <AsideContext value={drawQuestion}>
        <LessonText key={section.id} markdown={section.content} asides={section.quickQuestions} />
      </AsideContext>
    </>
  );
}
