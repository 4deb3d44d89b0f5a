import { Button } from 'antd';
import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Fold } from '../../ui/fold';
import { useConfirm } from '../../ui/use-confirm';
import type { Draft, DraftSection } from '../draft/draft';
import { problemsUnder } from '../draft/problems';
import type { FieldsProps } from '../form/field';
import { newExercise } from './draft-exercise';
import { ExerciseForm } from './exercise-form';
import { hasProblemIn } from './exercise-problems';

/** A section's exercise, or the button that adds one. */
export function SectionExercise(props: FieldsProps<DraftSection> & { draft: Draft }) {
  const { value: section, problems, change, draft } = props;
  const { exercise } = section;
  const confirm = useConfirm();
  const [isNew, setIsNew] = useState(false);
  const group = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isNew) group.current?.querySelector('input')?.focus();
  }, [isNew]);

  function add() {
    setIsNew(true);
    change({ exercise: newExercise() });
  }

  function askToRemove() {
    const content = 'Learners keep what they have written in it.';
    confirm({ title: 'Remove this exercise?', content, okText: 'Remove' }, () => {
      setIsNew(false);
      change({ exercise: undefined });
    });
  }

  if (!exercise) {
    return (
      <div className="border-t py-4">
        <Button icon={<Plus size={16} />} onClick={add}>
          Add Exercise
        </Button>
        <p className="mt-1 text-muted">
          Learners answer it after the lesson, and mark it themselves or hand it in as homework.
        </p>
      </div>
    );
  }
  return (
    <div ref={group} role="group" aria-label="Exercise" className="border-t py-3">
      <Fold
        label={exercise.title ? `Exercise: ${exercise.title}` : 'New exercise'}
        isOpenAtFirst={isNew}
        hasProblem={hasProblemIn(problems, 'exercise')}
      >
        <ExerciseForm
          value={exercise}
          problems={problemsUnder(problems, 'exercise')}
          place={{ draft, sectionId: section.id }}
          change={(changes) => {
            change({ exercise: { ...exercise, ...changes } });
          }}
        />
        <Button danger className="mt-3" icon={<Trash2 size={16} />} onClick={askToRemove}>
          Remove Exercise
        </Button>
      </Fold>
    </div>
  );
}
