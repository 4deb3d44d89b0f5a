import type { Site } from '@academy/api-types';
import { ArrowRight } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { firstPaint } from '../../shared/account/first-paint';
import { useOptionalUser } from '../../shared/account/user';
import { useHasExtra } from '../../shared/course/current-course';
import { loginPath } from '../../shared/lib/paths';
import { useStartPath } from '../../shared/onboarding/start-path';
import { FreeModuleLink } from '../../shared/sales/free-module-link';
import { describeTerms } from '../../shared/sales/offer';
import { useSite } from '../../shared/site/queries';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { Claims } from './claims';
import { CourseFigures } from './course-figures';
import { Curriculum } from './curriculum';
import { Hero } from './hero';
import { useWayIn } from './use-way-in';

const placeholder = (
  <Skeleton className="page-width py-14">
    <SkeletonBlock className="h-120" />
  </Skeleton>
);

/** The front page of an academy with one course. The page arrives with that course's texts. */
export function LandingPage() {
  const site = useSite();
  const load = { ...site, data: site.data?.landing ?? firstPaint.landing };

  return (
    <Loaded load={load} what="this page" heading="h1" placeholder={placeholder}>
      {(text) => <CoursePage text={text} isFrontPage />}
    </Loaded>
  );
}

/** The same page for any course, whose first button says what it takes to get in. */
export function SalesPage() {
  return (
    <Loaded load={useSite()} what="this page" heading="h1" placeholder={placeholder}>
      {({ landing }) => <CoursePage text={landing} isFrontPage={false} />}
    </Loaded>
  );
}

function CoursePage({ text, isFrontPage }: { text: Site['landing']; isFrontPage: boolean }) {
  const site = useSite();
  const offer = site.data?.offer;
  const { pathname } = useLocation();
  const isVisitor = useOptionalUser() === null;
  const hasOnboarding = useHasExtra('onboarding');
  const journeyPath = useStartPath();
  const wayIn = useWayIn(site.data);
  const isIn = wayIn !== null && wayIn.kind !== 'buy';

  // The operator's own words lead a visitor through the onboarding questions, if the course has them.
  const isJourney = isFrontPage || (hasOnboarding && isVisitor);
  const startPath = isJourney ? journeyPath : wayIn?.to;
  const first = isFrontPage ? { to: journeyPath, label: text.startLabel } : wayIn;

  const actions = (
    <>
      {first && (
        <ButtonLink to={first.to} size="large">
          {first.label} <ArrowRight />
        </ButtonLink>
      )}
      {isVisitor && (
        <a
          href={loginPath(pathname)}
          className={buttonClass({ variant: 'secondary', size: 'large' })}
        >
          Sign In to Continue
        </a>
      )}
    </>
  );
  const note = (
    <>
      {!first && 'This course is not on sale just yet. '}
      {(!isIn || (isFrontPage && hasOnboarding)) && <FreeModuleLink site={site.data} />}
    </>
  );

  return (
    <>
      <PageTitle>{`${text.headline} ${text.highlight ?? ''}`.trim()}</PageTitle>
      <Hero text={text} site={site.data} actions={actions} note={note} />
      <div className="page-width grid grid-cols-1 gap-16 pt-12 pb-16 sm:gap-24 sm:pt-16 sm:pb-24">
        {site.data && <CourseFigures site={site.data} />}
        <Claims {...text} />
        <Curriculum site={site} showsPreviews={!isIn} />
        {startPath && wayIn?.kind !== 'continue' && (
          <section className="night-panel rounded-3xl px-5 py-14 text-center sm:py-20">
            <h2 className="mx-auto max-w-xl text-3xl text-balance sm:text-4xl">
              {text.closingTitle}
            </h2>
            <p className="mx-auto mt-4 max-w-lg text-lg text-on-night-muted">
              {!isIn && offer?.forSale && `The whole course is ${describeTerms(offer)} `}
              {text.closingText}
            </p>
            <ButtonLink to={startPath} variant="on-night" size="large" className="mt-8">
              {text.closingLabel} <ArrowRight className="max-sm:hidden" />
            </ButtonLink>
          </section>
        )}
      </div>
    </>
  );
}
