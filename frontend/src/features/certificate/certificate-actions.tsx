import type { Certificate } from '@academy/api-types';
import { Download, Link2, Printer } from 'lucide-react';
import { apiUrl } from '../../shared/api/api-url';
import { inCourse } from '../../shared/course/current-course';
import { Button, buttonClass } from '../../shared/ui/button';
import { showToast } from '../../shared/ui/toasts';

async function copy(url: string) {
  try {
    await navigator.clipboard.writeText(url);
    showToast({
      title: 'Link copied',
      description: 'Anyone who has it can check the certificate.',
    });
  } catch {
    // Browsers keep the clipboard from a site on plain http.
    showToast({
      tone: 'destructive',
      title: 'The browser did not allow copying',
      description: 'Copy the link from the foot of the certificate.',
    });
  }
}

export function CertificateActions({
  certificate,
  isOwn,
}: {
  certificate: Certificate;
  isOwn: boolean;
}) {
  const isValid = !certificate.revoked;

  return (
    <div className="flex flex-wrap gap-2 max-sm:*:grow">
      <Button
        variant={isValid ? 'primary' : 'secondary'}
        onClick={() => {
          window.print();
        }}
      >
        <Printer /> Print
      </Button>
      <Button variant="secondary" onClick={() => void copy(certificate.url)}>
        <Link2 /> Copy link
      </Button>
      {isOwn && isValid && (
        <a
          href={apiUrl.get('/api/certificate/credential', {
            query: inCourse(certificate.courseId),
          })}
          download
          className={buttonClass({ variant: 'secondary' })}
        >
          <Download /> Download credential
        </a>
      )}
    </div>
  );
}
