import type { RoiInput } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { BookmarkPlus, Check } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '../../../shared/api/errors';
import { usePathInCourse } from '../../../shared/course/current-course';
import { formatMoney, formatPercent } from '../../../shared/numbers/format';
import { createRoiRecord, refreshOutcomes } from '../../../shared/outcomes/queries';
import { Button } from '../../../shared/ui/button';
import { Notice } from '../../../shared/ui/notice';
import { Panel } from '../../../shared/ui/panel';
import type { Answer } from '../common/calculator';
import type { Roi } from './roi';
import { toRoiInput, whyNotSaved } from './roi-record';

const toKey = (record: RoiInput) => JSON.stringify(record);

/** Saves each set of figures once, however often it is asked to. */
function useSaveOnce(record: RoiInput) {
  const client = useQueryClient();
  // A second press can come before the render that makes the button busy.
  const sent = useRef(new Set<string>());
  const [saved, setSaved] = useState<string[]>([]);

  const { mutate, isPending, error } = useMutation({
    mutationFn: createRoiRecord,
    onSuccess(_answer, body) {
      setSaved((keys) => [...keys, toKey(body)]);
    },
    onError: (_error, body) => sent.current.delete(toKey(body)),
    onSettled: () => void refreshOutcomes(client),
  });

  function save() {
    if (sent.current.has(toKey(record))) return;
    sent.current.add(toKey(record));
    mutate(record);
  }

  return { save, isPending, error, isSaved: saved.includes(toKey(record)) };
}

export function SaveRecord({ result, currency }: Answer<Roi>) {
  const inCourse = usePathInCourse();
  const record = toRoiInput(result);
  const whyDisabled = whyNotSaved(record, currency);
  const { save, isPending, error, isSaved } = useSaveOnce(record);

  return (
    <Panel title="Track it against what happens">
      {whyDisabled ? (
        <Notice tone="warning">{whyDisabled}</Notice>
      ) : (
        <div className="grid grid-cols-1 gap-4">
          <p>
            This saves the investment of {formatMoney(record.investmentAmount)} and a return of{' '}
            <b className="font-semibold">{formatMoney(record.projectedReturn)}</b>, which is the{' '}
            {formatPercent(result.realised)} that you set above. It is marked as an illustration
            until you add the actual return.
          </p>
          <Button
            variant={isSaved ? 'secondary' : 'primary'}
            busy={isPending}
            className="sm:justify-self-start"
            onClick={save}
          >
            {!isPending && (isSaved ? <Check /> : <BookmarkPlus />)}
            {isSaved ? 'Saved' : 'Save to my records'}
          </Button>
          {error && !isSaved && <Notice tone="danger">{explain(error)}</Notice>}
          {isSaved && (
            <Notice tone="success">
              It is in your records.{' '}
              <Link to={inCourse('/analytics?tab=roi')} className="text-link">
                Open ROI Tracking
              </Link>
            </Notice>
          )}
        </div>
      )}
    </Panel>
  );
}
