import type { QuestionImport, QuestionInput } from '@academy/contracts';
import { api } from '../../../shared/api/client';
import { adminPath } from '../api/use-admin-mutation';
import { counted } from './counted';
import { ExampleLink } from './example-link';
import { ImportDialog } from './import-dialog';
import { PreviewTable } from './preview-table';
import { withReading, type FieldChoice } from './read-options';
import { ReadingChoices } from './read-options-fields';

const EXAMPLE = [
  'Question,Option A,Option B,Option C,Option D,Answer,Explanation',
  'What do you work out first?,Your logo,Your costs,Your name,,B,Costs set the lowest price.',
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
  { value: 'explanation', label: 'Explanation' },
  ...LETTERS.map((letter, place) => ({
    value: `explanation${place + 1}`,
    label: `Explanation of option ${letter}`,
    isRare: true,
  })),
];

type Known = Pick<QuestionInput, 'question' | 'options'>;

const identityOf = ({ question, options }: Known) =>
  JSON.stringify([question, options.filter(Boolean).toSorted()]);

interface Props {
  /** The questions that the quiz has. */
  known: Known[];
  onImport: (questions: QuestionInput[]) => void;
}

/** They join the form, and are saved with the module. */
export function ImportQuestions({ known, onImport }: Props) {
  function newIn({ questions }: QuestionImport) {
    const inQuiz = new Set(known.map(identityOf));
    return questions.filter((question) => !inQuiz.has(identityOf(question)));
  }

  function preview(report: QuestionImport) {
    const added = newIn(report);
    const repeated = report.questions.length - added.length;
    const inQuiz = repeated > 0 ? ` ${repeated} in the quiz already.` : '';
    return (
      <PreviewTable
        summary={`${counted(added.length, 'new question')}, read as ${report.format}.${inQuiz}`}
        headings={['Question', 'Answer']}
        rows={added.map(({ question, options, correctAnswer }) => ({
          name: question,
          detail: options.join(' · '),
          effect: options[correctAnswer] ?? '',
        }))}
      />
    );
  }

  return (
    <ImportDialog<QuestionImport>
      title="Import questions"
      accept=".csv,.tsv,.txt,.gift,.xlsx"
      megabytes={20}
      address={adminPath('imports/questions')}
      choices={(report, reading, change) => (
        <ReadingChoices report={report} choices={FIELDS} reading={reading} onChange={change} />
      )}
      preview={preview}
      action={(report) =>
        newIn(report).length > 0 ? `Add ${counted(newIn(report).length, 'question')}` : null
      }
      apply={async (file, report, reading) => {
        if (reading.columns)
          await api.post(
            withReading(adminPath('imports/questions'), { ...reading, remember: true }),
            file,
          );
        onImport(newIn(report));
      }}
      done="Questions added. Save the module to keep them."
    >
      <p>
        A GIFT or Aiken file, a sheet from Udemy or Kahoot, or an Excel workbook or CSV with the
        columns <strong>Question</strong>, <strong>Option A</strong> to <strong>Option F</strong>,{' '}
        <strong>Answer</strong> and, if you like, <strong>Explanation</strong>. The answer is an
        option's letter or its text. <ExampleLink name="questions.csv" lines={EXAMPLE} />
      </p>
    </ImportDialog>
  );
}
