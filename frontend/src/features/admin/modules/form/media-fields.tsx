import { UploadField } from '../../uploads/upload-field';
import { LABELS } from '../draft/module-fields';
import { Field, type PartProps } from './field';
import { VideoField } from './video-field';

const PURPOSES = {
  imageUrl: 'artwork',
  videoThumbnail: 'artwork',
  captionsUrl: 'captions',
} as const;

export function MediaFields(props: PartProps) {
  const { value, problems, change } = props;
  const linkField = (key: keyof typeof PURPOSES) => (
    <Field label={LABELS[key]} problem={problems[key]}>
      {(id) => (
        <UploadField
          id={id}
          purpose={PURPOSES[key]}
          value={value[key]}
          onChange={(link) => {
            change({ [key]: link || null });
          }}
        />
      )}
    </Field>
  );

  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
      {linkField('imageUrl')}
      <VideoField {...props} />
      {linkField('videoThumbnail')}
      {linkField('captionsUrl')}
    </div>
  );
}
