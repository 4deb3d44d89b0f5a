import { ArrowDown, ArrowLeft, ArrowRight } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { StepAction } from '../../shared/course/step-action';
import { modulePath } from '../../shared/lib/paths';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { Button } from '../../shared/ui/button';
import type { SectionProps } from './section-card';

export function SectionFooter({ module, section, work, onQuiz, onComplete }: SectionProps) {
  const queue = useSaveQueue();
  const navigate = useNavigate();
  const { sections } = module.content;
  const index = sections.indexOf(section);
  const previous = sections[index - 1];
  const next = sections[index + 1];
  const state = work.section(section.id);
  const allRead = sections.every(({ id }) => work.section(id) !== 'todo');
  const quizIsNext = allRead && module.quiz !== null && !work.saved?.quizCompleted;
  const open = (sectionId?: string) => void navigate(modulePath(module.id, sectionId));

  return (
    <div className="mt-10 flex justify-between gap-3 border-t pt-6 max-sm:flex-col">
      <StepAction
        state={state}
        label="Mark Complete"
        doneLabel="Section completed"
        onDone={() => {
          queue.add({ kind: 'section', moduleId: module.id, sectionId: section.id });
        }}
      />
      <div className="flex flex-wrap gap-3 *:grow sm:justify-end sm:*:grow-0">
        <Button
          variant="secondary"
          disabled={!previous}
          onClick={() => {
            open(previous?.id);
          }}
        >
          <ArrowLeft /> Previous
        </Button>
        {next ? (
          <Button
            variant={state === 'todo' ? 'secondary' : 'primary'}
            onClick={() => {
              open(next.id);
            }}
          >
            Next <ArrowRight />
          </Button>
        ) : (
          <Button variant="secondary" onClick={onComplete}>
            Complete Module
          </Button>
        )}
        {!next && quizIsNext && (
          <Button aria-label="Go to the quiz" onClick={onQuiz}>
            Quiz <ArrowDown />
          </Button>
        )}
      </div>
    </div>
  );
}
