import type { Site } from '@academy/api-types';
import { roughDuration } from '../../shared/lib/format';
import { useWording } from '../../shared/site/use-wording';

export function CourseFigures({ site: { modules, toolCount, templateCount } }: { site: Site }) {
  const say = useWording();
  const minutes = modules.reduce((sum, module) => sum + module.estimatedMinutes, 0);
  const counted = (count: number, noun: string) => ({
    count,
    value: String(count),
    label: count === 1 ? noun : `${noun}s`,
  });
  const figures = [
    counted(modules.length, 'module'),
    {
      count: minutes,
      value: roughDuration(minutes),
      label: say('with the exercises', 'of study'),
    },
    counted(toolCount, say('AI tool', 'tool')),
    counted(templateCount, 'template'),
  ].filter(({ count }) => count > 0);

  return (
    <ul
      aria-label="The course in figures"
      className="grid grid-cols-2 gap-6 text-center sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none"
    >
      {figures.map(({ value, label }) => (
        <li key={label} className="text-muted">
          <span className="block text-3xl font-bold tracking-tight text-ink sm:text-4xl">
            {value}
          </span>{' '}
          {label}
        </li>
      ))}
    </ul>
  );
}
