import type { Course } from '@academy/api-types';
import { CardFields, FieldPair, FormHeading, RowList, TextItem } from './fields';
import { SalesTextForm } from './site-text-form';

export function LandingForm({ course }: { course: Pick<Course, 'id'> }) {
  return (
    <SalesTextForm
      id="landing"
      courseId={course.id}
      title="Landing page"
      about="What a visitor sees first. Its figures, curriculum and price follow the course. Open the academy in a private window to see it."
    >
      <TextItem name="eyebrow" label="Line above the headline" />
      <FieldPair>
        <TextItem name="headline" label="Headline" />
        <TextItem name="highlight" label="Its ending, in colour" optional />
      </FieldPair>
      <TextItem name="introduction" label="Introduction" rows={2} />
      <TextItem name="startLabel" label="First button" />
      <FormHeading>Why this course</FormHeading>
      <TextItem name="claimsTitle" label="Heading" />
      <RowList name="claims" noun="reason" max={12}>
        {(row) => <CardFields row={row} />}
      </RowList>
      <FormHeading>The end of the page</FormHeading>
      <TextItem name="closingTitle" label="Closing heading" />
      <TextItem name="closingText" label="Closing text" hint="Follows the price." rows={2} />
      <TextItem name="closingLabel" label="Last button" />
    </SalesTextForm>
  );
}
