import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { CertificateView, getPageTitle, PAGE, placeholder } from './certificate-view';
import { ownCertificatesQuery, publicCertificateQuery } from './queries';

export default function CertificatePage() {
  const { id = '' } = useParams();
  const load = useQuery(publicCertificateQuery(id));
  const own = useQuery({ ...ownCertificatesQuery, enabled: useOptionalUser() !== null }).data;

  return (
    <div className={PAGE}>
      <PageTitle>{getPageTitle(load.data)}</PageTitle>
      {/* It is for those whom the learner gave the link. */}
      <meta name="robots" content="noindex" />
      <Loaded load={load} what="this certificate" heading="h1" placeholder={placeholder}>
        {(certificate) =>
          certificate ? (
            <CertificateView
              certificate={certificate}
              isOwn={own?.some((each) => each.id === certificate.id) ?? false}
            />
          ) : (
            <Message
              icon={SearchX}
              tone="warning"
              heading="h1"
              title="Certificate Not Found"
              text="There is no certificate at this address. Check that you have the whole link, or ask its holder for it again."
            >
              <ButtonLink to="/" variant="secondary">
                Go to the academy
              </ButtonLink>
            </Message>
          )
        }
      </Loaded>
    </div>
  );
}
