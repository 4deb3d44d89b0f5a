import {
  isFinished,
  useCertificateWait,
  useOwnCertificate,
} from '../../shared/certificate/use-own-certificate';
import { useCourse } from '../../shared/course/course';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Waiting } from '../../shared/ui/waiting';
import { CertificateProgress } from './certificate-progress';
import { CertificateView, getPageTitle, PAGE, placeholder } from './certificate-view';
import { OtherCertificates } from './other-certificates';

export default function OwnCertificatePage() {
  const course = useCourse();
  const load = useOwnCertificate(course.data);
  const wait = useCertificateWait(
    course.data ?? [],
    course.data !== undefined && load.data === null,
  );

  const notYet = (
    <Loaded load={course} what="your progress" heading="h1" placeholder={placeholder}>
      {(modules) => {
        if (!isFinished(modules) || wait.data)
          return <CertificateProgress modules={modules} wait={wait.data} />;
        if (wait.isPending) return placeholder;
        return <Waiting>You have finished the course. Preparing your certificate...</Waiting>;
      }}
    </Loaded>
  );

  return (
    <div className={PAGE}>
      <PageTitle>{getPageTitle(load.data)}</PageTitle>
      <Loaded load={load} what="your certificate" heading="h1" placeholder={placeholder}>
        {(certificate) =>
          certificate ? <CertificateView certificate={certificate} isOwn /> : notYet
        }
      </Loaded>
      <OtherCertificates />
    </div>
  );
}
