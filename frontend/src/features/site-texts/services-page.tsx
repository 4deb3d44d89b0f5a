import type { SiteTexts } from '@academy/api-types';
import {
  ChartLine,
  Compass,
  ExternalLink,
  GraduationCap,
  Mail,
  MessagesSquare,
  Target,
  UserRound,
  Workflow,
} from 'lucide-react';
import { useSiteTexts } from '../../shared/site/queries';
import { buttonClass } from '../../shared/ui/button';
import { CheckList } from '../../shared/ui/check-list';
import { IconTile } from '../../shared/ui/icon-tile';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { CardSection } from './card-section';
import { SAMPLE_CONTACT, SampleMark } from './sample-mark';

const ICONS = [Compass, Workflow, MessagesSquare, Target, ChartLine, GraduationCap];
const NEW_WINDOW = { target: '_blank', rel: 'noopener noreferrer' };

const placeholder = (
  <Skeleton className="grid gap-8">
    <SkeletonBlock className="h-40 max-w-2xl" />
    <SkeletonBlock className="h-96" />
  </Skeleton>
);

export default function ServicesPage() {
  return (
    <div className="page-width pt-8 pb-16 sm:pt-12 sm:pb-24">
      <PageTitle>Services</PageTitle>
      <Loaded load={useSiteTexts()} what="our services" heading="h1" placeholder={placeholder}>
        {(texts) => <Services {...texts} />}
      </Loaded>
    </div>
  );
}

function Services({ services: text, contact }: SiteTexts) {
  const mailto = `mailto:${contact.supportEmail}`;

  return (
    <div className="grid grid-cols-1 gap-12 sm:gap-16">
      <div className="grid max-w-3xl grid-cols-1 gap-4">
        <p className="eyebrow text-brand-ink">Services</p>
        <h1 className="text-3xl text-balance sm:text-5xl">{text.headline}</h1>
        <p className="text-lg/relaxed text-muted">{text.introduction}</p>
        <p className="flex flex-wrap gap-x-6 gap-y-2">
          <a href={mailto} className="text-link min-w-0">
            {contact.supportEmail}
          </a>
          {contact.website && (
            <a href={contact.website} {...NEW_WINDOW} className="text-link">
              Visit our website
            </a>
          )}
        </p>
        {text.sample ? (
          <SampleMark>
            The services, figures and team on this page are examples. Whoever runs this academy has
            yet to put in their own.
          </SampleMark>
        ) : (
          contact.sample && <SampleMark>{SAMPLE_CONTACT}</SampleMark>
        )}
      </div>
      <CardSection
        title="What we do"
        cards={text.services}
        above={(index) => <IconTile icon={ICONS[index % ICONS.length] ?? Compass} />}
        below={({ points }) =>
          points.length > 0 && <CheckList items={points} className="gap-2 border-t pt-4 text-sm" />
        }
      />
      {text.figures.length > 0 && (
        <div className="night-panel rounded-3xl px-5 py-10 text-center">
          {text.sample && <p className="eyebrow mb-6 text-on-night-accent">Sample figures</p>}
          <ul aria-label="In figures" className="grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4">
            {text.figures.map(({ value, label }, index) => (
              <li key={index} className="text-on-night-muted">
                <span className="block text-4xl font-bold tracking-tight text-on-night">
                  {value}
                </span>{' '}
                {label}
              </li>
            ))}
          </ul>
        </div>
      )}
      <CardSection
        title="Who you work with"
        cards={text.team}
        above={() => <IconTile icon={UserRound} tone="success" />}
      />
      <CardSection
        title="Take the next step"
        cards={text.actions}
        below={({ label, url }) => (
          <a
            href={url ?? mailto}
            {...(url && NEW_WINDOW)}
            className={buttonClass({ variant: url ? 'secondary' : 'primary' })}
          >
            {label} {url ? <ExternalLink /> : <Mail />}
          </a>
        )}
      />
    </div>
  );
}
