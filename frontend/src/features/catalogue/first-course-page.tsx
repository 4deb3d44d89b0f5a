import type { ReactNode } from 'react';
import { displayName, useUser } from '../../shared/account/user';
import { PageHeading } from '../../shared/ui/page-heading';
import { Catalogue } from './catalogue';

/** Takes the place of the dashboard until the learner has a course. */
export default function FirstCoursePage({ notice }: { notice: ReactNode }) {
  return (
    <div className="page-width py-6 sm:py-10">
      <PageHeading
        title={`Welcome, ${displayName(useUser())}`}
        text="Choose your first course. Once you begin, this is where you pick it up again."
      />
      <div className="grid grid-cols-1 gap-6">
        {notice}
        <Catalogue />
      </div>
    </div>
  );
}
