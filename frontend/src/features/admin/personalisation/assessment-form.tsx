import type { Course } from '@academy/api-types';
import type { MAX_ASSESSMENT_QUESTIONS } from '@academy/contracts';
import { Alert, Form, Select } from 'antd';
import { Link } from 'react-router-dom';
import { CourseForm } from '../courses/course-form';
import { coursePath } from '../courses/course-labels';
import { FormHeading, RowList, TextItem } from '../settings/fields';
import { typedKeys } from '../ui/options';
import { IdItem } from './id-item';
import { LinesItem } from './lines-item';
import { OptionsItem } from './options-item';

const QUESTION_LIMIT: typeof MAX_ASSESSMENT_QUESTIONS = 50;

const LEVELS: Record<keyof Course['assessment']['recommendations'], string> = {
  beginner: 'Beginner: under 40%',
  beginnerPlus: 'Beginner+: from 40%',
  intermediate: 'Intermediate: from 60%',
  advanced: 'Advanced: from 80%',
};

export function AssessmentForm({ course }: { course: Course }) {
  const skills = course.skills.map(({ id, name }) => ({ value: id, label: name }));
  const blank = { skill: skills[0]?.value, options: ['', '', '', ''], correctAnswer: 0 };

  return (
    <CourseForm
      course={course}
      name="assessment"
      title="Skill assessment"
      about="Rewording or moving a question keeps learners’ results comparable. If you add or remove one, or change its skill, its number of options or its right answer, each learner’s next result becomes their new baseline."
    >
      <WhatIsMissing course={course} />
      {skills.length > 0 && (
        <>
          <FormHeading>Questions</FormHeading>
          <RowList
            name={['assessment', 'questions']}
            noun="question"
            max={QUESTION_LIMIT}
            blank={blank}
          >
            {(row) => (
              <>
                <IdItem row={row} />
                <TextItem name={[row, 'question']} label="Question" rows={1} />
                <OptionsItem row={row} />
                <Form.Item
                  name={[row, 'skill']}
                  label="Skill that it tests"
                  rules={[{ required: true }]}
                >
                  <Select options={skills} />
                </Form.Item>
              </>
            )}
          </RowList>
        </>
      )}
      <FormHeading>Recommendations, by the level of the result</FormHeading>
      {typedKeys(LEVELS).map((level) => (
        <LinesItem
          key={level}
          name={['assessment', 'recommendations', level]}
          label={LEVELS[level]}
          hint="One on each line."
        />
      ))}
    </CourseForm>
  );
}

function WhatIsMissing({ course: { id, skills, extras } }: { course: Course }) {
  if (skills.length > 0 && extras.assessment) return null;
  const linkTo = (part: string, text: string) => (
    <Link to={`${coursePath(id)}/${part}`} className="underline">
      {text}
    </Link>
  );
  const title =
    skills.length === 0 ? (
      <>Each question tests a skill, so first {linkTo('skills', 'add the course’s skills')}.</>
    ) : (
      <>Learners do not get the assessment until you {linkTo('extras', 'switch it on')}.</>
    );

  return <Alert type="info" showIcon className="mb-5" title={title} />;
}
