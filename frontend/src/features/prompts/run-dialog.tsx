import type { PromptPart, PromptTurn } from '@academy/api-types';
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

/** The server takes twelve earlier ones. */
const MAX_TURNS = 13;

interface Props {
  moduleId: string;
  prompt: string;
  onClose: () => void;
}

/** The learner can answer the model's reply, since some prompts have it ask questions. */
export function RunDialog({ moduleId, prompt, onClose }: Props) {
  const [turns, setTurns] = useState<PromptTurn[]>([]);
  const [text, setText] = useState(prompt);
  const [arriving, setArriving] = useState('');
  const request = useModelRequest();
  const isFirst = turns.length === 0;
  const blanks = isFirst ? countBlanks(text) : 0;

  async function run(signal: AbortSignal) {
    setArriving('');
    const path = apiUrl.post('/api/modules/{id}/prompt-runs', { path: { id: moduleId } });
    const { text: reply } = await streamAnswer<PromptPart>(
      { path, body: { prompt: text, earlier: turns } },
      {
        signal,
        onPart(part) {
          if (part.type === 'text') setArriving((soFar) => soFar + part.text);
        },
      },
    );
    setTurns([...turns, { prompt: text, reply }]);
    setText('');
  }

  return (
    <Dialog title="Run this prompt" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <div role="log" className="grid grid-cols-1 gap-4 empty:hidden">
          {turns.map((turn, index) => (
            <Turn key={index} {...turn} />
          ))}
        </div>
        {request.isBusy && <Turn prompt={text} reply={arriving} />}
        {!request.isBusy && turns.length < MAX_TURNS && (
          <Field
            name="prompt"
            label={isFirst ? 'Prompt' : 'Your reply'}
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
        )}
        {request.failure && <Notice tone="danger">{request.failure}</Notice>}
        <div className="flex gap-3">
          <Button
            busy={request.isBusy}
            disabled={text.trim() === ''}
            onClick={() => void request.start(run)}
          >
            {isFirst ? 'Run' : 'Send'}
          </Button>
          {request.isBusy && (
            <Button variant="secondary" onClick={request.stop}>
              Stop
            </Button>
          )}
        </div>
        <p className="text-sm text-muted">
          What you write goes to the academy&apos;s model as it stands, so leave out what is
          confidential. Nothing here is kept once you close it.
        </p>
      </div>
    </Dialog>
  );
}

function Turn({ prompt, reply }: PromptTurn) {
  return (
    <div className="grid grid-cols-1 gap-2">
      <p dir="auto" className="line-clamp-4 text-sm whitespace-pre-wrap text-muted">
        {prompt}
      </p>
      {reply && (
        <div className="rounded-control bg-sunken p-4">
          <p className="mb-2 eyebrow text-muted">Written by a model. It can be wrong</p>
          <AnswerText markdown={reply} />
        </div>
      )}
    </div>
  );
}
