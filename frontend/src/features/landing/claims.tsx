import type { Site } from '@academy/api-types';
import { Flame, Route, Sparkles, TrendingUp, Users, Wrench } from 'lucide-react';
import { detectDirection } from '../../shared/lib/direction';
import { IconTile } from '../../shared/ui/icon-tile';
import { LandingSection } from './landing-section';

const ICONS = [TrendingUp, Users, Wrench, Sparkles, Flame, Route];

export function Claims({ claimsTitle, claims }: Site['landing']) {
  if (claims.length === 0) return null;

  return (
    <LandingSection eyebrow="Why this course" title={claimsTitle}>
      <ul className="grid gap-4 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
        {claims.map(({ title, description }, index) => (
          <li key={index} className="card flex gap-4 p-5 sm:flex-col sm:p-6">
            <IconTile icon={ICONS[index % ICONS.length] ?? Sparkles} />
            <div>
              <h3 dir={detectDirection(title)} className="text-lg">
                {title}
              </h3>
              <p dir={detectDirection(description)} className="mt-1.5 text-muted">
                {description}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </LandingSection>
  );
}
