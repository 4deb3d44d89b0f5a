import type { PromptPart } from '@academy/api-types';
import { useState } from 'react';
import { apiUrl } from '../../shared/api/api-url';
import { streamAnswer } from '../../shared/api/stream-answer';
import { Field } from '../../shared/form/field';
import { GrowingText } from '../../shared/form/growing-text';
import { plural } from '../../shared/lib/format';
import { AnswerText } from '../../shared/markdown/answer-text';
import { useModelRequest } from '../../shared/mentor/use-model-request';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Notice } from '../../shared/ui/notice';
import { countBlanks } from './fill-in';

interface Props {
  moduleId: string;
  prompt: string;
  onClose: () => void;
}

export function RunDialog({ moduleId, prompt, onClose }: Props) {
  const [text, setText] = useState(prompt);
  const [reply, setReply] = useState('');
  const request = useModelRequest();
  const blanks = countBlanks(text);

  async function run(signal: AbortSignal) {
    setReply('');
    const path = apiUrl.post('/api/modules/{id}/prompt-runs', { path: { id: moduleId } });
    const done = await streamAnswer<PromptPart>(
      { path, body: { prompt: text } },
      {
        signal,
        onPart(part) {
          if (part.type === 'text') setReply((soFar) => soFar + part.text);
        },
      },
    );
    setReply(done.text);
  }

  return (
    <Dialog title="Run this prompt" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <Field
          name="prompt"
          label="Prompt"
          hint={
            blanks > 0
              ? `${plural(blanks, 'blank')} in square brackets left to fill in.`
              : undefined
          }
        >
          {(control) => (
            <GrowingText
              {...control}
              value={text}
              onChange={(event) => {
                setText(event.target.value);
              }}
            />
          )}
        </Field>
        <p className="text-sm text-muted">
          It goes to the academy&apos;s model just as it stands, so leave out what is confidential.
          Neither it nor the reply is kept here.
        </p>
        <div className="flex gap-3">
          <Button busy={request.isBusy} onClick={() => void request.start(run)}>
            {reply && !request.isBusy ? 'Run again' : 'Run'}
          </Button>
          {request.isBusy && (
            <Button variant="secondary" onClick={request.stop}>
              Stop
            </Button>
          )}
        </div>
        {request.failure && <Notice tone="danger">{request.failure}</Notice>}
        <div aria-live="polite" aria-busy={request.isBusy}>
          {reply && (
            <section aria-label="The model's reply" className="rounded-control bg-sunken p-4">
              <p className="mb-2 eyebrow text-muted">Written by a model. It can be wrong</p>
              <AnswerText markdown={reply} />
            </section>
          )}
        </div>
      </div>
    </Dialog>
  );
}
