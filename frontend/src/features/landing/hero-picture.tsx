import { BookOpen, CircleCheck, FlaskConical } from 'lucide-react';
import { IconTile } from '../../shared/ui/icon-tile';

const STEPS = [
  { icon: BookOpen, tone: 'brand', title: 'Read', text: 'One idea at a time, with no jargon' },
  {
    icon: FlaskConical,
    tone: 'warning',
    title: 'Try',
    text: 'A prompt or a sum, on your own work',
  },
  { icon: CircleCheck, tone: 'success', title: 'Check', text: 'A quiz that shows what has stuck' },
] as const;

export function HeroPicture() {
  return (
    <div className="card mx-auto w-full max-w-md overflow-hidden shadow-raised">
      <img src="/artwork/how-ai-works.svg" alt="" width={640} height={360} className="w-full" />
      <ol aria-label="How a module works" className="grid gap-4 p-5 sm:p-6">
        {STEPS.map(({ icon, tone, title, text }) => (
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
