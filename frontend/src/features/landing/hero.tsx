import type { Site } from '@academy/api-types';
import { ArrowRight } from 'lucide-react';
import { detectDirection } from '../../shared/lib/direction';
import { loginPath } from '../../shared/lib/paths';
import { useStartPath } from '../../shared/onboarding/start-path';
import { FreeModuleLink } from '../../shared/sales/free-module-link';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { HeroPicture } from './hero-picture';

export function Hero({ text, site }: { text: Site['landing']; site: Site | undefined }) {
  const startPath = useStartPath();

  return (
    <section className="border-b bg-surface bg-radial-[at_80%_30%] from-brand-soft to-surface to-65%">
      <div className="page-width grid items-center gap-x-16 gap-y-8 py-14 sm:py-24 lg:grid-cols-[6fr_5fr]">
        <div>
          <p className="eyebrow text-brand-ink">{text.eyebrow}</p>
          <h1
            dir={detectDirection(text.headline)}
            className="mt-4 text-[2.5rem]/[1.08] font-bold tracking-tighter text-balance sm:text-6xl/[1.05]"
          >
            {text.headline} <span className="text-brand-ink">{text.highlight}</span>
          </h1>
          <p
            dir={detectDirection(text.introduction)}
            className="mt-6 max-w-xl text-lg/relaxed text-muted"
          >
            {text.introduction}
          </p>
          <div className="mt-8 flex gap-3 max-sm:flex-col">
            <ButtonLink to={startPath} size="large">
              {text.startLabel} <ArrowRight />
            </ButtonLink>
            <a href={loginPath()} className={buttonClass({ variant: 'secondary', size: 'large' })}>
              Sign In to Continue
            </a>
          </div>
          <p className="mt-5 min-h-6 text-muted max-sm:text-center">
            <FreeModuleLink site={site} />
          </p>
        </div>
        <HeroPicture />
      </div>
    </section>
  );
}
