import { ArrowRight, Award } from 'lucide-react';
import {
  isFinished,
  useCertificateWait,
  useOwnCertificate,
} from '../../shared/certificate/use-own-certificate';
import type { CourseModule } from '../../shared/course/course';
import { pathInCourse, useCourseId } from '../../shared/course/current-course';
import { ButtonLink } from '../../shared/ui/button';
import { PromptCard } from './prompt-card';

/** Takes the place of the next module once there is none. */
export function CertificateCard({ modules }: { modules: CourseModule[] }) {
  const certificate = useOwnCertificate(modules).data;
  const wait = useCertificateWait(modules, isFinished(modules));
  const to = pathInCourse('/certificate', useCourseId());
  const link = { icon: Award, title: 'Your Certificate', to };

  if (certificate?.revoked) {
    return <PromptCard {...link} text="It has been revoked." action="See Details" />;
  }
  if (isFinished(modules)) {
    if (certificate || wait.data === null) return <CourseCompleted to={to} />;
    return wait.data ? <PromptCard {...link} text={wait.data} action="See Details" /> : null;
  }
  if (!certificate) return null;
  return (
    <PromptCard
      {...link}
      text="The course has grown since you finished it. Your certificate still stands."
      action="View Certificate"
    />
  );
}

function CourseCompleted({ to }: { to: string }) {
  return (
    <section
      aria-label="Course completed"
      className="night-panel flex items-center justify-between gap-10 rounded-3xl p-6 sm:p-10"
    >
      <div className="min-w-0">
        <p className="eyebrow text-on-night-accent">Course completed</p>
        <h2 className="mt-3 text-2xl text-balance sm:text-3xl">You have earned your certificate</h2>
        <p className="mt-3 text-on-night-muted">
          Print it, or share a link that anyone can use to check it.
        </p>
        <ButtonLink to={to} variant="on-night" size="large" className="mt-6 max-sm:w-full">
          View Certificate <ArrowRight />
        </ButtonLink>
      </div>
      <Award strokeWidth={1} className="mr-8 size-40 shrink-0 text-on-night-accent max-md:hidden" />
    </section>
  );
}
