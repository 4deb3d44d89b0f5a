import type { Certificate } from '@academy/api-types';
import { useBrand } from '../../shared/ui/brand';
import { Notice } from '../../shared/ui/notice';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { CertificateActions } from './certificate-actions';
import { CertificateSheet } from './certificate-sheet';

export const PAGE = 'mx-auto max-w-5xl px-4 py-6 sm:px-6 sm:py-10 print:max-w-none print:p-0';

export const placeholder = (
  <Skeleton className="grid gap-5">
    <SkeletonBlock className="h-11" />
    <SkeletonBlock className="h-144" />
  </Skeleton>
);

/** Browsers name a saved PDF after the title. */
export function getPageTitle(certificate: Certificate | null | undefined) {
  if (!certificate) return 'Certificate';
  return `${certificate.revoked ? 'Revoked certificate' : 'Certificate'} of ${certificate.name}`;
}

interface Props {
  certificate: Certificate;
  isOwn: boolean;
}

export function CertificateView({ certificate, isOwn }: Props) {
  const issuer = useBrand().name;

  return (
    <>
      <div className="mb-5 flex justify-between gap-3 max-lg:flex-col lg:items-center print:hidden">
        {certificate.revoked ? (
          <Notice tone="danger">
            Revoked by {issuer}.{' '}
            {isOwn && 'If you think that this is a mistake, contact the academy.'}
          </Notice>
        ) : (
          <Notice tone="success">Verified: {issuer} issued this certificate.</Notice>
        )}
        <CertificateActions certificate={certificate} isOwn={isOwn} />
      </div>
      <CertificateSheet certificate={certificate} />
      {isOwn && !certificate.revoked && (
        <div className="mt-8 grid grid-cols-1 gap-x-10 gap-y-3 text-sm text-muted md:grid-cols-2 print:hidden">
          <p>
            The name was fixed when the certificate was issued. If it is wrong, ask the academy to
            correct it. The address stays the same.
          </p>
          <p>
            The credential is a signed Open Badges 3.0 file, for a badge wallet or an employer who
            asks for one.
          </p>
        </div>
      )}
    </>
  );
}
