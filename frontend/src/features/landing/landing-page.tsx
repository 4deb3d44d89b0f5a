import { ArrowRight } from 'lucide-react';
import { firstPaint } from '../../shared/account/first-paint';
import { useStartPath } from '../../shared/onboarding/start-path';
import { describeTerms } from '../../shared/sales/offer';
import { useSite } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { Claims } from './claims';
import { CourseFigures } from './course-figures';
import { Curriculum } from './curriculum';
import { Hero } from './hero';

const placeholder = (
  <Skeleton className="page-width py-14">
    <SkeletonBlock className="h-120" />
  </Skeleton>
);

export function LandingPage() {
  const site = useSite();
  const startPath = useStartPath();
  const offer = site.data?.offer;
  const text = site.data?.landing ?? firstPaint.landing;
  if (!text) {
    return (
      <Loaded load={site} what="this page" heading="h1" placeholder={placeholder}>
        {() => null}
      </Loaded>
    );
  }

  return (
    <>
      <PageTitle>{`${text.headline} ${text.highlight ?? ''}`.trim()}</PageTitle>
      <Hero text={text} site={site.data} />
      <div className="page-width grid grid-cols-1 gap-16 pt-12 pb-16 sm:gap-24 sm:pt-16 sm:pb-24">
        {site.data && <CourseFigures site={site.data} />}
        <Claims {...text} />
        <Curriculum site={site} />
        <section className="night-panel rounded-3xl px-5 py-14 text-center sm:py-20">
          <h2 className="mx-auto max-w-xl text-3xl text-balance sm:text-4xl">
            {text.closingTitle}
          </h2>
          <p className="mx-auto mt-4 max-w-lg text-lg text-on-night-muted">
            {offer?.forSale && `The whole course is ${describeTerms(offer)} `}
            {text.closingText}
          </p>
          <ButtonLink to={startPath} variant="on-night" size="large" className="mt-8">
            {text.closingLabel} <ArrowRight className="max-sm:hidden" />
          </ButtonLink>
        </section>
      </div>
    </>
  );
}
