import type { Course } from '@academy/api-types';
import { CardFields, FieldPair, FormHeading, RowList, TextItem } from './fields';
import { SalesTextForm } from './site-text-form';

export function ServicesForm({ course }: { course: Pick<Course, 'id'> }) {
  return (
    <SalesTextForm
      id="services"
      courseId={course.id}
      title="Services page"
      about="What you offer besides the course. A part with nothing in it is left out."
    >
      <TextItem name="headline" label="Headline" />
      <TextItem name="introduction" label="Introduction" rows={2} />
      <FormHeading>What we do</FormHeading>
      <RowList name="services" noun="service" max={12} blank={{ points: [] }}>
        {(row) => (
          <>
            <CardFields row={row} />
            <RowList name={[row, 'points']} noun="point" max={8} blank="">
              {(point) => <TextItem name={point} label="Text" />}
            </RowList>
          </>
        )}
      </RowList>
      <FormHeading>In figures</FormHeading>
      <RowList name="figures" noun="figure" max={8}>
        {(row) => (
          <FieldPair>
            <TextItem name={[row, 'value']} label="Value" />
            <TextItem name={[row, 'label']} label="What it counts" />
          </FieldPair>
        )}
      </RowList>
      <FormHeading>Who you work with</FormHeading>
      <RowList name="team" noun="team member" max={12}>
        {(row) => <CardFields row={row} />}
      </RowList>
      <FormHeading>Take the next step</FormHeading>
      <RowList name="actions" noun="step" max={6}>
        {(row) => (
          <>
            <CardFields row={row} />
            <FieldPair>
              <TextItem name={[row, 'label']} label="Button" />
              <TextItem
                name={[row, 'url']}
                label="Link"
                hint="Without one, it writes to support."
                optional
              />
            </FieldPair>
          </>
        )}
      </RowList>
    </SalesTextForm>
  );
}
