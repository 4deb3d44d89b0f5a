import type { QuestionImport, QuestionInput } from '@academy/api-types';
import { isTyped } from '@academy/contracts/questions';
import { formatQuantity } from '../../../shared/numbers/format';
import { describeRightAnswer } from '../modules/draft/describe-question';
import { TYPE_LABELS } from '../modules/draft/draft-question';
import { ExampleLink } from './example-link';
import { ImportDialog } from './import-dialog';
import { PreviewTable } from './preview-table';
import { importQuestions } from './queries';
import type { FieldChoice } from './read-options';
import { ReadOptionsFields } from './read-options-fields';

const EXAMPLE = [
  'Question,Type,Option A,Option B,Option C,Option D,Answer,Tolerance,Unit,Explanation',
  'What do you work out first?,,Your logo,Your costs,Your name,,B,,,Costs set the lowest price.',
  'Which are fixed costs?,multiple,Rent,Flour,Insurance,,A and C,,,They do not grow with sales.',
  'What is a third of $100?,number,,,,,33.33,0.5,$,',
  'What is price less cost called?,text,,,,,profit|margin,,,',
  'Put these in order.,ordering,Quote,Do the job,Invoice,,,,,',
  'Match each cost with its kind.,matching,Rent -> Fixed,Flour -> Variable,,,,,,',
];

const LETTERS = Array.from('ABCDEFGHIJKLMNO');

const FIELDS: FieldChoice[] = [
  { value: 'question', label: 'Question' },
  ...LETTERS.map((letter, place) => ({
    value: `option${place + 1}`,
    label: `Option ${letter}`,
    isRare: place >= 6,
  })),
  { value: 'answer', label: 'Answer' },
  { value: 'type', label: 'Type' },
  { value: 'tolerance', label: 'Tolerance' },
  { value: 'unit', label: 'Unit' },
  { value: 'explanation', label: 'Explanation' },
  ...LETTERS.map((letter, place) => ({
    value: `explanation${place + 1}`,
    label: `Explanation of option ${letter}`,
    isRare: true,
  })),
];

type QuestionText = Pick<QuestionInput, 'type' | 'question' | 'options'>;

const questionKey = ({ type, question, options = [] }: QuestionText) =>
  JSON.stringify([type, question, isTyped({ type }) ? [] : options.filter(Boolean).toSorted()]);

interface Props {
  /** The questions that the quiz has. */
  known: QuestionText[];
  onImport: (questions: QuestionImport['questions']) => void;
}

/** They join the form, and are saved with the module. */
export function ImportQuestions({ known, onImport }: Props) {
  function findNewQuestions({ questions }: QuestionImport) {
    const inQuiz = new Set(known.map(questionKey));
    return questions.filter((question) => !inQuiz.has(questionKey(question)));
  }

  function preview(report: QuestionImport) {
    const added = findNewQuestions(report);
    const repeated = report.questions.length - added.length;
    const inQuiz = repeated > 0 ? ` ${repeated} in the quiz already.` : '';
    return (
      <PreviewTable
        summary={`${formatQuantity(added.length, 'new question')}, read as ${report.format}.${inQuiz}`}
        headings={['Question', 'Answer']}
        rows={added.map((each) => ({
          name: each.question,
          detail: each.options?.join(' · ') ?? TYPE_LABELS[each.type ?? 'single'],
          effect: describeRightAnswer({ explanation: '', ...each, id: '' }).join('; '),
        }))}
      />
    );
  }

  return (
    <ImportDialog<QuestionImport>
      title="Import questions"
      accept=".csv,.tsv,.txt,.gift,.xlsx"
      megabytes={20}
      fetchReport={importQuestions}
      choices={(report, readOptions, change) => (
        <ReadOptionsFields
          report={report}
          choices={FIELDS}
          readOptions={readOptions}
          onChange={change}
        />
      )}
      preview={preview}
      action={(report) =>
        findNewQuestions(report).length > 0
          ? `Add ${formatQuantity(findNewQuestions(report).length, 'question')}`
          : null
      }
      apply={async (file, report, readOptions) => {
        if (readOptions.columns) {
          await importQuestions(file, { ...readOptions, remember: true });
        }
        onImport(findNewQuestions(report));
      }}
      successMessage="Questions added. Save the module to keep them."
    >
      <p>
        A GIFT or Aiken file, a sheet from Udemy or Kahoot, or an Excel workbook or CSV with the
        columns <strong>Question</strong>, <strong>Option A</strong> to <strong>Option F</strong>,{' '}
        <strong>Answer</strong> and, if you like, <strong>Explanation</strong>. The answer is an
        option's letter or its text, or several letters. A <strong>Type</strong> column brings in
        numbers, short answers, ordering and matching.{' '}
        <ExampleLink name="questions.csv" lines={EXAMPLE} />
      </p>
    </ImportDialog>
  );
}
