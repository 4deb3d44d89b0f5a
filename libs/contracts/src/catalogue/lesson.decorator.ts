import { ValidateBy } from 'class-validator';
import { isBoundedText } from '../input';
import { withoutEmbeddedFiles } from '../markdown/data-addresses';

/** The length of Markdown, not counting the files that are written into it as `data:` addresses. */
export const MaxLengthWithoutPictures = (max: number) =>
  ValidateBy(
    {
      name: 'maxLengthWithoutPictures',
      validator: {
        validate: (value) => isBoundedText(value) && withoutEmbeddedFiles(value).length <= max,
      },
    },
    {
      message: `Must be at most ${max} characters`,
      context: {
        schema: { description: `At most ${max} characters besides its \`data:\` pictures.` },
      },
    },
  );
