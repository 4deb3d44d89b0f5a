import type { MyCourse } from '@academy/api-types';
import { Compass, Library } from 'lucide-react';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { useMyCourses } from '../../shared/catalogue/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { CARD_GRID, gridPlaceholder } from './card-grid';
import { MyCourseCard } from './my-course-card';

export default function MyCoursesPage() {
  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading title="My courses" text="Your XP, level and streak grow with all of them." />
      <Loaded load={useMyCourses()} what="your courses" placeholder={gridPlaceholder}>
        {(courses) => <Courses courses={courses} />}
      </Loaded>
    </div>
  );
}

function Courses({ courses }: { courses: MyCourse[] }) {
  if (courses.length === 0) {
    return (
      <Message
        icon={Library}
        title="You have no course yet"
        text="A course appears here when you begin it, buy it or are given it."
      >
        <ButtonLink to={CATALOGUE}>Browse the catalogue</ButtonLink>
      </Message>
    );
  }

  const first = courses.find(({ nextModule }) => nextModule);
  return (
    <div className="grid grid-cols-1 gap-8">
      <div className={CARD_GRID}>
        {courses.map((course) => (
          <MyCourseCard key={course.id} course={course} isFirst={course === first} />
        ))}
      </div>
      <ButtonLink to={CATALOGUE} variant="secondary" className="sm:justify-self-start">
        <Compass /> Browse the catalogue
      </ButtonLink>
    </div>
  );
}
