import type { IStylesOptions } from 'docx';

const INK = '17162B';
const MUTED = '585772';
const ACCENT = '4338CA';

/** Sizes are in half points, and spacing in twentieths of a point. */
export const WORD_STYLES: IStylesOptions = {
  default: {
    document: { run: { font: 'Calibri', size: 22, color: INK } },
    title: { run: { size: 52, bold: true }, paragraph: { spacing: { after: 120 } } },
    heading1: {
      run: { size: 32, bold: true, color: ACCENT },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 520, after: 120 } },
    },
    heading2: {
      run: { size: 26, bold: true, color: INK },
      paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 320, after: 60 } },
    },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    {
      id: 'Answer',
      name: 'Answer',
      basedOn: 'Normal',
      paragraph: { spacing: { after: 80, line: 269 } },
    },
    { id: 'Remark', name: 'Remark', basedOn: 'Normal', run: { color: MUTED, size: 20 } },
    {
      id: 'Label',
      name: 'Label',
      basedOn: 'Normal',
      run: { bold: true, color: MUTED, size: 20 },
      paragraph: { keepNext: true, spacing: { before: 160, after: 50 } },
    },
    { id: 'TableText', name: 'Table Text', basedOn: 'Normal', run: { size: 20 } },
    {
      id: 'TableHeading',
      name: 'Table Heading',
      basedOn: 'TableText',
      run: { bold: true },
      paragraph: { keepNext: true },
    },
  ],
};
