import type { MentorMessage } from '@academy/api-types';
import { GraduationCap } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { explain } from '../../../shared/api/errors';
import { useModules } from '../../../shared/course/queries';
import { TextAreaField } from '../../../shared/form/field';
import { ignoreDoubleClick } from '../../../shared/lib/ignore-double-click';
import { Button } from '../../../shared/ui/button';
import { useSendQuestion } from './queries';
import { useRewording } from './use-rewording';

const MAX_LENGTH = 2000;

/** The title of the section, or else the module, on which a question was asked. */
function usePlaceTitle(place: MentorMessage['place']) {
  const module = useModules().data?.find(({ id }) => id === place?.moduleId);
  const section = module?.content.sections.find(({ id }) => id === place?.sectionId);
  return section?.title ?? module?.title;
}

interface Props {
  question: string;
  answer: MentorMessage;
  takeFocus: () => void;
}

/** The button that sends a question to the course's staff, beside all that it would share. */
export function InstructorOffer({ question, answer: { id, place }, takeFocus }: Props) {
  const send = useSendQuestion(id);
  const [rewording, setRewording] = useRewording(id);
  const [isEditing, setEditing] = useState(rewording !== null);
  const placeTitle = usePlaceTitle(place);
  const field = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  // The limit may have cut a pasted emoji in half, which the server would refuse.
  const text = (rewording ?? question).trim().toWellFormed();

  async function submit() {
    if (!text) {
      field.current?.focus();
      return;
    }
    ignoreDoubleClick();
    try {
      await send.mutateAsync(text);
    } catch {
      return;
    }
    setRewording(null);
    takeFocus();
  }

  function reword() {
    ignoreDoubleClick();
    flushSync(() => {
      setEditing(true);
    });
    field.current?.focus();
    field.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      {isEditing && (
        <TextAreaField
          ref={field}
          dir="auto"
          name="question"
          label="Your question for the instructor"
          hint={text ? undefined : 'Write your question first.'}
          maxLength={MAX_LENGTH}
          value={rewording ?? question}
          onChange={({ target }) => {
            setRewording(target.value);
          }}
        />
      )}
      <div className="flex flex-wrap gap-1">
        <Button
          variant="secondary"
          size="small"
          busy={send.isPending}
          aria-describedby={noteId}
          onClick={() => void submit()}
        >
          {!send.isPending && <GraduationCap />} Ask the instructor
        </Button>
        {!isEditing && (
          <Button variant="ghost" size="small" onClick={reword}>
            Reword it
          </Button>
        )}
      </div>
      <p id={noteId} className="text-xs wrap-anywhere text-muted">
        The course’s staff get {isEditing ? 'this question' : <Quoted text={question} />}
        {place ? ', your name and the lesson you were on' : ' and your name'}
        {placeTitle && (
          <>
            , <Quoted text={placeTitle} />
          </>
        )}
        . Nothing else of this chat is sent.
      </p>
      {send.error && (
        <p role="alert" className="text-xs text-danger">
          {explain(send.error)}
        </p>
      )}
    </div>
  );
}

function Quoted({ text }: { text: string }) {
  return (
    <>
      “<bdi>{text}</bdi>”
    </>
  );
}
