import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useParams } from 'react-router-dom';
import { BusinessProfileDialog } from '../../shared/business/business-profile-dialog';
import { businessProfileQuery } from '../../shared/business/queries';
import { Prompt } from '../../shared/markdown/prompt';
import { useHasModel } from '../../shared/mentor/queries';
import { Button } from '../../shared/ui/button';
import { fillIn, listProfileFields } from './fill-in';
import { RunDialog } from './run-dialog';

/** A lesson's prompt, filled in from the learner's business profile. */
export function PersonalPrompt({ text }: { text: string }) {
  const { id: moduleId = '' } = useParams();
  const fields = listProfileFields(text);
  const profile = useQuery({ ...businessProfileQuery, enabled: fields.length > 0 }).data;
  const hasModel = useHasModel();
  const [dialog, setDialog] = useState<'profile' | 'run'>();
  const filled = profile ? fillIn(text, profile) : text;
  const isPersonal = profile !== undefined && fields.length > 0;
  const close = () => {
    setDialog(undefined);
  };

  const footer = (isPersonal || hasModel) && (
    <div
      data-aside
      className="flex flex-wrap items-center justify-between gap-2 border-t border-brand/15 py-2 pr-2 pl-4 text-sm"
    >
      {isPersonal && (
        <button
          type="button"
          className="min-h-9 text-start text-link"
          onClick={() => {
            setDialog('profile');
          }}
        >
          {fields.every((field) => profile[field])
            ? 'Filled in for your business. Edit'
            : 'Fill in for your business'}
        </button>
      )}
      {hasModel && (
        <Button
          variant="secondary"
          size="small"
          className="ml-auto"
          onClick={() => {
            setDialog('run');
          }}
        >
          <Play /> Run prompt
        </Button>
      )}
    </div>
  );

  return (
    <>
      <Prompt text={filled} original={filled === text ? undefined : text} footer={footer} />
      {/* Outside the lesson, whose type they would take on. */}
      {dialog === 'profile' &&
        profile &&
        createPortal(<BusinessProfileDialog profile={profile} onClose={close} />, document.body)}
      {dialog === 'run' &&
        createPortal(
          <RunDialog moduleId={moduleId} prompt={filled} onClose={close} />,
          document.body,
        )}
    </>
  );
}
