import {
  type Answer,
  type ExerciseField,
  type ExerciseWork,
  formatAmount,
  type Playbook,
} from '@academy/contracts';
import { BUSINESS_FIELDS, BUSINESS_LABELS } from '@academy/contracts/business-labels';
import { Document, Footer, Packer, PageNumber, Paragraph, TextRun } from 'docx';
import { toParagraphs, toTable, toXmlText } from './word-parts';
import { WORD_STYLES } from './word-styles';

const heading = (level: 'Title' | 'Heading1' | 'Heading2', text: string) =>
  new Paragraph({ heading: level, text: toXmlText(text).replace(/\s+/g, ' ') });

/** Its headings and tables are Word's own, so that it can be navigated, restyled and added to. */
export function toWordFile(playbook: Playbook, timeZone: string): Promise<Buffer> {
  const { title, author, updatedAt, modules } = playbook;
  const day =
    updatedAt && new Date(updatedAt).toLocaleDateString('en-US', { dateStyle: 'long', timeZone });
  const footer = new Paragraph({
    style: 'Remark',
    alignment: 'right',
    children: [new TextRun({ children: [`${toXmlText(title)}  ·  `, PageNumber.CURRENT] })],
  });

  const children = [
    heading('Title', title),
    ...toParagraphs(day ? `By ${author}. Last changed on ${day}.` : `By ${author}.`, 'Remark'),
    ...describeBusiness(playbook),
    ...describeTargets(playbook),
    ...modules.flatMap((module) => [
      heading('Heading1', module.title),
      ...module.exercises.flatMap(describeWork),
    ]),
  ];
  return Packer.toBuffer(
    new Document({
      title: toXmlText(title),
      creator: author,
      lastModifiedBy: author,
      styles: WORD_STYLES,
      sections: [{ footers: { default: new Footer({ children: [footer] }) }, children }],
    }),
  );
}

function describeBusiness({ business }: Playbook) {
  const parts = BUSINESS_FIELDS.filter((field) => field !== 'name' && business[field]).flatMap(
    (field) => [
      ...toParagraphs(BUSINESS_LABELS[field], 'Label'),
      ...toParagraphs(business[field], 'Answer'),
    ],
  );
  return parts.length > 0 ? [heading('Heading1', 'The business'), ...parts] : [];
}

function describeTargets({ targets }: Playbook) {
  if (targets.length === 0) return [];
  const figures = ['At the start', 'Target', 'Latest'].map((label) => ({ label, isNumber: true }));
  const rows = targets.map(({ name, baseline, target, latest }) => [
    name,
    baseline,
    target,
    latest ?? '',
  ]);
  return [heading('Heading1', 'Targets'), toTable([{ label: 'Measure' }, ...figures], rows)];
}

function describeWork({ title, status, fields, answers, attachment }: ExerciseWork) {
  const isDraft = status === 'draft' || status === 'returned';
  return [
    heading('Heading2', isDraft ? `${title} (draft)` : title),
    ...fields.flatMap((field) => describeAnswer(field, answers[field.id])),
    ...(attachment
      ? [...toParagraphs('Attached file', 'Label'), ...toParagraphs(attachment.name, 'Answer')]
      : []),
  ];
}

function describeAnswer({ label, unit, columns = [] }: ExerciseField, answer?: Answer) {
  if (answer === undefined) return [];
  const caption = toParagraphs(label, 'Label');
  if (!Array.isArray(answer))
    return [...caption, ...toParagraphs(formatAmount(answer, unit), 'Answer')];

  const table = toTable(
    columns.map((column) => ({ label: column.label, isNumber: column.type === 'number' })),
    answer.map((row) => columns.map(({ id }) => formatAmount(row[id] ?? ''))),
  );
  return [...caption, table];
}
