import { ValidateBy, type ValidationArguments } from 'class-validator';
import { isLink, LINK_MESSAGE, TransformText } from '../input';
import { MAX_EMBED_CODE_LENGTH, readVideo, findVideoAddress } from './video';

/** Keeps only the address of an embed code, and adds a scheme that is missing. */
export const ToVideoAddress = () => TransformText((pasted) => findVideoAddress(pasted) ?? pasted);

/**
 * Checks only that there is an address. Whether it plays is checked when an admin sets it, since
 * course files and stored modules may have one that does not.
 */
export const IsVideoAddress = () =>
  ValidateBy(
    { name: 'isVideoAddress', validator: { validate: isLink } },
    {
      message: sayWhatToPaste,
      context: {
        schema: {
          type: 'string',
          maxLength: MAX_EMBED_CODE_LENGTH,
          description: 'The address of a video, or its embed code, of which the address is kept.',
          examples: ['https://example.com/talk.mp4'],
        },
      },
    },
  );

function sayWhatToPaste({ value }: ValidationArguments): string {
  const video = typeof value === 'string' ? readVideo(value) : undefined;
  return video?.kind === 'refused' ? video.problem : LINK_MESSAGE;
}
