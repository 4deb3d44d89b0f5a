import type { Certificate } from '@academy/api-types';
import clsx from 'clsx';
import { Ban } from 'lucide-react';
import { plural } from '../../shared/lib/format';
import { useBrand } from '../../shared/ui/brand';
import { Seal } from './seal';

/** A day has no time zone, so it reads the same wherever it is checked. */
const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

/** Chinese, Japanese and Korean characters are about twice as wide as others. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

function chooseNameSize(name: string) {
  const width = name.replace(WIDE, '--').length;
  if (width <= 26) return 'text-[2.5em] @2xl:text-[3.75em]';
  if (width <= 60) return 'text-[1.75em] @2xl:text-[2.4em]';
  return width <= 120 ? 'text-[1.25em] @2xl:text-[1.7em]' : 'text-[1.15em]';
}

const LABEL = 'text-[0.75em] font-semibold tracking-widest text-muted uppercase';

const describeCompletion = (moduleCount: number) =>
  moduleCount > 1 ? `has completed all ${plural(moduleCount, 'module')} of` : 'has completed';

/** Sized in `em` of its own width, so that the screen shows what the paper will. */
export function CertificateSheet({ certificate }: { certificate: Certificate }) {
  const { name, courseName, moduleCount, day, url, revoked } = certificate;
  const issuer = useBrand().name;

  return (
    <article data-certificate aria-label="Certificate" className="@container">
      <div
        className={clsx(
          'grid grid-cols-1 border-[0.6em] bg-surface p-[0.4em] text-sm/normal shadow-raised @2xl:min-h-[70cqw] @2xl:text-[1.65cqw] print:h-full print:min-h-0! print:shadow-none',
          revoked ? 'border-danger' : 'border-brand',
        )}
      >
        <div className="flex flex-col justify-between gap-[2em] border border-line-strong px-[1em] py-[2em] text-center @2xl:gap-[1em] @2xl:px-[3em]">
          <div>
            <p className="text-[0.9em] font-semibold tracking-[0.25em] text-brand-ink uppercase">
              {issuer}
            </p>
            <h1 className="mt-[0.3em] font-serif text-[2em]/tight font-medium @2xl:text-[2.6em]">
              {revoked ? 'Revoked Certificate' : 'Certificate of Completion'}
            </h1>
          </div>
          <div className="grid grid-cols-1 gap-[0.6em]">
            <p className="font-serif text-[1.15em] text-muted italic">
              {revoked ? 'This was issued to' : 'This certifies that'}
            </p>
            {/* Roomy lines and no tracking, for the sake of stacked accents and joined scripts. */}
            <p
              dir="auto"
              translate="no"
              className={clsx(
                'font-serif leading-[1.3] font-semibold text-balance wrap-anywhere',
                chooseNameSize(name),
              )}
            >
              {name}
            </p>
            <hr aria-hidden className="mx-auto mb-[0.4em] w-2/5 border-line-strong" />
            <p className="font-serif text-[1.15em] text-muted italic">
              {revoked ? 'for' : describeCompletion(moduleCount)}
            </p>
            <p className="font-serif text-[1.5em]/tight font-semibold text-balance text-brand-ink @2xl:text-[1.9em]">
              {courseName}
            </p>
          </div>
          <div className="grid grid-cols-1 gap-[1.2em]">
            {revoked ? (
              <p className="mx-auto flex items-center gap-[0.6em] border-[0.15em] border-danger px-[1em] py-[0.6em] text-[1.25em] font-bold text-danger">
                <Ban className="size-[1.5em] shrink-0" /> This certificate has been revoked and is
                no longer valid.
              </p>
            ) : (
              <div className="grid items-center gap-[1.2em] @2xl:grid-cols-[1fr_auto_1fr]">
                <p>
                  <span className={`block ${LABEL}`}>Completed on</span>{' '}
                  <time dateTime={day} className="font-serif text-[1.2em] font-medium">
                    {DAY.format(new Date(day))}
                  </time>
                </p>
                <Seal className="mx-auto size-[6.5em] @max-2xl:order-first" />
                <p>
                  <span className={`block ${LABEL}`}>Issued by</span>{' '}
                  <span className="font-serif text-[1.2em] font-medium">{issuer}</span>
                </p>
              </div>
            )}
            <p className="text-[max(0.75em,0.75rem)] text-muted">
              Verify at{' '}
              <a href={url} className="text-link wrap-anywhere print:no-underline">
                {url}
              </a>
            </p>
          </div>
        </div>
      </div>
    </article>
  );
}
