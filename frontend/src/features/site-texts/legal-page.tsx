import { ArrowLeft } from 'lucide-react';
import { combineQueries } from '../../shared/api/combine-queries';
import { useSite, useSiteTexts } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { fillIn } from './fill-in';
import { LegalMarkdown } from './legal-markdown';
import { SAMPLE_CONTACT, SampleMark } from './sample-mark';

const TITLES = { terms: 'Terms & Conditions', privacy: 'Privacy Policy' };

const placeholder = (
  <Skeleton className="grid gap-6">
    <SkeletonBlock className="h-40" />
    <SkeletonBlock className="h-72" />
  </Skeleton>
);

export default function LegalPage({ text }: { text: keyof typeof TITLES }) {
  const load = combineQueries(useSiteTexts(), useSite(), (texts, site) => ({
    texts,
    site,
  }));

  return (
    <article className="mx-auto grid max-w-2xl grid-cols-1 gap-6 px-4 pt-6 pb-16 sm:px-6 sm:pt-10">
      <PageTitle>{TITLES[text]}</PageTitle>
      <div>
        <ButtonLink to="/" variant="ghost" size="small" className="-ml-3">
          <ArrowLeft /> Back to Home
        </ButtonLink>
        <h1 className="mt-2 text-3xl sm:text-4xl">{TITLES[text]}</h1>
      </div>
      <Loaded load={load} what="this text" placeholder={placeholder}>
        {({ texts, site }) => (
          <>
            {texts[text].sample ? (
              <SampleMark>
                It came with the software, and is not legal advice. Whoever runs this academy has
                yet to adapt it.
              </SampleMark>
            ) : (
              texts.contact.sample && <SampleMark>{SAMPLE_CONTACT}</SampleMark>
            )}
            <LegalMarkdown markdown={fillIn(texts[text].content, texts.contact, site)} />
          </>
        )}
      </Loaded>
    </article>
  );
}
