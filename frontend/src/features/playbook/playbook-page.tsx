import type { Playbook } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Download, Printer } from 'lucide-react';
import { apiUrl } from '../../shared/api/api-url';
import { inCourse, useCourseId, usePathInCourse } from '../../shared/course/current-course';
import { playbookQuery } from '../../shared/exercises/queries';
import { BackLink } from '../../shared/ui/back-link';
import { Button, buttonClass } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { NextExercises } from './next-exercises';
import { PlaybookSheet } from './playbook-sheet';
import { StrandedDrafts } from './stranded-drafts';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-160" />
  </Skeleton>
);

export default function PlaybookPage() {
  const load = useQuery(playbookQuery(useCourseId()));

  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-5 px-4 py-6 sm:py-10 print:block print:max-w-none print:p-0">
      <PageTitle>Playbook</PageTitle>
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-3 print:hidden">
        <BackLink to={usePathInCourse()('/dashboard')}>Back to Dashboard</BackLink>
        {load.data && load.data.modules.length > 0 && <Actions playbook={load.data} />}
      </div>
      <StrandedDrafts />
      <Loaded load={load} what="your playbook" heading="h1" placeholder={placeholder}>
        {(playbook) => (
          <>
            <PlaybookSheet playbook={playbook} />
            <NextExercises />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Actions({ playbook }: { playbook: Playbook }) {
  return (
    <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
      <Button
        variant="secondary"
        onClick={() => {
          window.print();
        }}
      >
        <Printer /> Print
      </Button>
      <a
        href={apiUrl.get('/api/playbook.docx', { query: inCourse(playbook.courseId) })}
        className={buttonClass()}
      >
        <Download /> Download for Word
      </a>
    </div>
  );
}
