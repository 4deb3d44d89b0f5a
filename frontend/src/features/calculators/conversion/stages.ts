import { getText, PEOPLE, type Texts } from '../common/fields';

export const MIN_STAGES = 2;
export const MAX_STAGES = 6;

const FIRST_NAMES = ['Visitors', 'Leads', 'Quotes', 'Sales'];

export const STAGE_COUNT = { name: 'stages', label: 'Stages', initial: `${FIRST_NAMES.length}` };

export const STAGES = Array.from({ length: MAX_STAGES }, (_, index) => ({
  title: `Stage ${index + 1}`,
  name: { name: `name${index + 1}`, label: `Stage ${index + 1}`, initial: FIRST_NAMES[index] },
  count: {
    name: `count${index + 1}`,
    label: `People at stage ${index + 1}`,
    rule: index === 0 ? PEOPLE : { ...PEOPLE, min: 0 },
  },
}));

export function listStages(texts: Texts) {
  const count = Number.parseInt(getText(texts, STAGE_COUNT)) || FIRST_NAMES.length;
  return STAGES.slice(0, Math.max(MIN_STAGES, count));
}

type Row = [name: string, count: string];

const toRows = (texts: Texts) =>
  listStages(texts).map(({ name, count }): Row => [getText(texts, name), getText(texts, count)]);

function toTexts(rows: Row[]): Texts {
  const texts: Texts = { [STAGE_COUNT.name]: String(rows.length) };
  for (const [index, { name, count }] of STAGES.entries()) {
    const [nameText, countText] = rows[index] ?? [];
    texts[name.name] = nameText;
    texts[count.name] = countText;
  }
  return texts;
}

export const withoutStage = (texts: Texts, index: number) =>
  toTexts(toRows(texts).toSpliced(index, 1));

/** The new stage goes before the last, which is the sale. */
export const withNewStage = (texts: Texts) => toTexts(toRows(texts).toSpliced(-1, 0, ['', '']));
