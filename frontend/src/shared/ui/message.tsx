import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from './icon-tile';
import type { Tone } from './tones';

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  /** `h1` when the message is all that the screen has. */
  heading?: 'h1' | 'h2' | 'h3';
  title: string;
  text: ReactNode;
  /** What the reader can do next. */
  children?: ReactNode;
}

/** Stands in for content that is empty, missing or out of reach. */
export function Message({ icon, tone, heading: Heading = 'h2', title, text, children }: Props) {
  const isScreen = Heading === 'h1';
  return (
    <div className={`mx-auto max-w-md px-4 text-center ${isScreen ? 'py-16 sm:py-24' : 'py-8'}`}>
      <IconTile icon={icon} tone={tone} />
      <Heading className={`mt-4 ${isScreen ? 'text-2xl' : 'text-lg'}`}>{title}</Heading>
      <p className="mt-2 text-muted">{text}</p>
      {children && <div className="mt-6 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
