import type { LearnerImport, TableLayout } from '@academy/api-types';
import type { LearnerField } from '@academy/contracts';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { Checkbox } from 'antd';
import { useState } from 'react';
import { formatQuantity } from '../../../shared/numbers/format';
import { coursesQuery } from '../courses/queries';
import { ExampleLink } from './example-link';
import { ImportDialog } from './import-dialog';
import { ImportProgress } from './import-progress';
import { LabelledSelect } from './labelled-select';
import { LearnerPreview } from './learner-preview';
import { importLearners } from './queries';
import type { FieldChoice } from './read-options';
import { ReadOptionsFields } from './read-options-fields';
import type { LearnerImporter } from './use-learner-import';

const EXAMPLE = [
  'Email,First name,Last name,Access',
  'ana@example.com,Ana,Silva,yes',
  'ben@example.com,Ben,,no',
];

const FIELDS: (FieldChoice & { value: LearnerField })[] = [
  { value: 'email', label: 'Email' },
  { value: 'firstName', label: 'First name' },
  { value: 'lastName', label: 'Last name' },
  { value: 'name', label: 'Full name' },
  { value: 'nameLastFirst', label: 'Full name, last name first' },
  { value: 'access', label: 'Access (yes or no)' },
  { value: 'lastNamePrefix', label: 'Start of last name, such as "van"' },
  { value: 'secondLastName', label: 'Second last name' },
];

/** No column gives the first name, and one that is not used might. */
const mayMissNames = ({ columns, matchedBy }: TableLayout) =>
  matchedBy === 'headings' &&
  !columns.some(({ field }) => ['firstName', 'name', 'nameLastFirst'].includes(field ?? '')) &&
  columns.some(({ field, samples }) => field === null && samples.length > 0);

function action({ learners }: LearnerImport) {
  const count = learners.filter(({ exists, access }) => !exists || access).length;
  return count > 0 ? `Import ${formatQuantity(count, 'learner')}` : null;
}

export function ImportLearners({ importer }: { importer: LearnerImporter }) {
  const [choices, setChoices] = useState({ invite: true, access: false, courseId: MAIN_COURSE_ID });
  const courses = useQuery(coursesQuery).data ?? [];
  const choice = (name: 'invite' | 'access', label: string) => (
    <Checkbox
      checked={choices[name]}
      onChange={({ target }) => {
        setChoices({ ...choices, [name]: target.checked });
      }}
    >
      {label}
    </Checkbox>
  );

  return (
    <ImportDialog<LearnerImport>
      title="Import learners"
      accept=".csv,.tsv,.txt,.xlsx"
      megabytes={20}
      fetchReport={(file, readOptions) => importLearners(file, { ...choices, ...readOptions })}
      reportKey={choices}
      choices={(report, readOptions, change) => (
        <ReadOptionsFields
          report={report}
          choices={FIELDS}
          isIncomplete={mayMissNames}
          readOptions={readOptions}
          onChange={change}
        />
      )}
      preview={({ learners }) => <LearnerPreview learners={learners} />}
      action={action}
      apply={(file, _, readOptions) => importer.apply(file, { ...choices, ...readOptions })}
      applying={<ImportProgress progress={importer.own} />}
      successMessage="Learners imported"
    >
      <p>
        An Excel workbook or CSV of up to 50,000 people, such as an export from Google, Microsoft,
        Mailchimp or another course platform. A row needs only an e-mail address.{' '}
        <ExampleLink name="learners.csv" lines={EXAMPLE} />
      </p>
      {choice('invite', 'E-mail each new learner a link to choose a password')}
      {choice('access', 'Give access to the full course, unless a row says no')}
      {courses.length > 1 && (
        <LabelledSelect
          label="Course to give access to"
          value={choices.courseId}
          options={courses.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(courseId) => {
            setChoices({ ...choices, courseId });
          }}
        />
      )}
    </ImportDialog>
  );
}
