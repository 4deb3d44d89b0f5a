import type { Course } from '@academy/api-types';
import type { MAX_GOALS, MAX_SKILLS } from '@academy/contracts';
import { Checkbox, Form } from 'antd';
import { CourseForm } from '../courses/course-form';
import { FieldPair, FormHeading, RowList, TextItem } from '../settings/fields';
import { IdItem } from './id-item';

const SKILL_LIMIT: typeof MAX_SKILLS = 20;
const GOAL_LIMIT: typeof MAX_GOALS = 20;

export function TagsForm({ course }: { course: Course }) {
  return (
    <CourseForm
      course={course}
      name="tags"
      title="Skills and goals"
      about="Tag modules with these, and each learner’s path begins with what they need most. Renaming one keeps its tags and results. Removing one hides its tags, and learners keep their results."
    >
      <FormHeading>Skills that the course teaches</FormHeading>
      <RowList name="skills" noun="skill" max={SKILL_LIMIT} blank={{ foundation: false }}>
        {(row) => (
          <>
            <IdItem row={row} />
            <TextItem name={[row, 'name']} label="Name" />
            <Form.Item name={[row, 'foundation']} valuePropName="checked">
              <Checkbox>Foundation: the other skills build on it</Checkbox>
            </Form.Item>
          </>
        )}
      </RowList>
      <FormHeading>Goals that learners choose from in onboarding</FormHeading>
      <RowList name="goals" noun="goal" max={GOAL_LIMIT}>
        {(row) => (
          <>
            <IdItem row={row} />
            <FieldPair>
              <TextItem name={[row, 'label']} label="Goal" />
              <TextItem name={[row, 'description']} label="Explanation" optional />
            </FieldPair>
            <TextItem
              name={[row, 'phrase']}
              label="As a reason on the path"
              hint="It completes “You want to…”."
              optional
            />
          </>
        )}
      </RowList>
    </CourseForm>
  );
}
