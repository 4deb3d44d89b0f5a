import type { Exercise } from '../catalogue/exercise.contract';
import { withoutComments } from './without-comments';
import { withoutSideComments } from './without-side-comments';

const labelWithoutComments = <Each extends { label: string }>(written: Each): Each => ({
  ...written,
  label: withoutSideComments(written.label),
});

/** As learners get it. */
export const exerciseWithoutComments = (written: Exercise): Exercise => ({
  ...written,
  title: withoutSideComments(written.title),
  brief: withoutComments(written.brief),
  example: withoutComments(written.example),
  fields: written.fields.map(({ hint, options, columns, ...field }) => ({
    ...labelWithoutComments(field),
    ...(hint && { hint: withoutSideComments(hint) }),
    ...(options && { options: options.map(withoutSideComments) }),
    ...(columns && { columns: columns.map(labelWithoutComments) }),
  })),
  rubric: written.rubric.map((each) => ({
    ...each,
    criterion: withoutSideComments(each.criterion),
  })),
});
