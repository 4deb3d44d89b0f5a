import { detectDirection } from '../../shared/lib/direction';
import { useBrand } from '../../shared/ui/brand';
import { PageTitle } from '../../shared/ui/page-title';
import { Catalogue } from './catalogue';

/** What a visitor sees first in an academy with several courses. */
export default function FrontPage() {
  const { name, tagline } = useBrand();

  return (
    <>
      <PageTitle>Courses</PageTitle>
      <section className="border-b bg-surface bg-radial-[at_80%_30%] from-brand-soft to-surface to-65%">
        <div className="page-width py-10 sm:py-16">
          <p className="eyebrow text-brand-ink">{name}</p>
          <h1 className="mt-4 text-[2.5rem]/[1.08] font-bold tracking-tighter text-balance sm:text-5xl/[1.05]">
            Find your <span className="text-brand-ink">next course</span>
          </h1>
          <p
            dir={detectDirection(tagline ?? '')}
            className="mt-4 max-w-xl text-lg/relaxed text-muted"
          >
            {tagline ?? 'Learn at your own pace, on any device.'}
          </p>
        </div>
      </section>
      <div className="page-width pt-8 pb-16 sm:pt-12 sm:pb-24">
        <Catalogue />
      </div>
    </>
  );
}
