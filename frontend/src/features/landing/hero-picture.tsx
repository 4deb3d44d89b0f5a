import type { Site } from '@academy/api-types';
import { BookOpen, CircleCheck, FlaskConical } from 'lucide-react';
import { CourseArtwork } from '../../shared/course/artwork';
import { useWording } from '../../shared/site/use-wording';
import { IconTile } from '../../shared/ui/icon-tile';

const listSteps = (say: ReturnType<typeof useWording>) =>
  [
    { icon: BookOpen, tone: 'brand', title: 'Read', text: 'One idea at a time, with no jargon' },
    {
      icon: FlaskConical,
      tone: 'warning',
      title: 'Try',
      text: say('A prompt or a sum, on your own work', 'Put it into practice, in your own time'),
    },
    {
      icon: CircleCheck,
      tone: 'success',
      title: 'Check',
      text: say('A quiz that shows what has stuck', 'See your progress, section by section'),
    },
  ] as const;

export function HeroPicture({ site }: { site: Site | undefined }) {
  const steps = listSteps(useWording());
  const course = site?.course;
  const imageUrl = course?.imageUrl ?? site?.modules[0]?.imageUrl ?? null;

  return (
    <div className="card mx-auto w-full max-w-md overflow-hidden shadow-raised">
      {course ? (
        <CourseArtwork course={{ id: course.id, imageUrl }} />
      ) : (
        <div className="aspect-video bg-night" />
      )}
      <ol aria-label="How a module works" className="grid gap-4 p-5 sm:p-6">
        {steps.map(({ icon, tone, title, text }) => (
          <li key={title} className="flex items-center gap-4">
            <IconTile icon={icon} tone={tone} />
            <p className="text-sm text-muted">
              <span className="block text-base font-semibold text-ink">{title}</span>
              {text}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
