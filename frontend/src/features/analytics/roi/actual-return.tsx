import type { RoiRecord } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { Form, type FormValues } from '../../../shared/form/form';
import { formatMoney } from '../../../shared/numbers/format';
import { Dialog } from '../../../shared/ui/dialog';
import { updateRoiRecord } from '../queries';
import { FigureField } from '../records/figure-field';
import { readFigures } from '../records/read-figures';
import { FIGURES, recordName } from './roi-record';

const ACTUAL = {
  ...FIGURES.actual,
  label: 'Actual return',
  hint: 'All the dollars that came back, before taking off the investment.',
  isRequired: true,
} as const;

/** A record's actual return or the offer to add one, as a button that asks for it. */
export function ActualReturn({ record }: { record: RoiRecord }) {
  const client = useQueryClient();
  const [isOpen, setOpen] = useState(false);
  const { id, actualReturn } = record;
  const text = actualReturn === null ? 'Add it' : formatMoney(actualReturn);
  const name = recordName(record);

  function close() {
    setOpen(false);
  }

  async function submit(values: FormValues) {
    await updateRoiRecord(client, id, readFigures(values, [ACTUAL]));
    close();
  }

  return (
    <>
      <button
        type="button"
        aria-label={`${text}: the actual return of ${name}`}
        className="text-link min-h-6"
        onClick={() => {
          setOpen(true);
        }}
      >
        {text}
      </button>
      {isOpen && (
        <Dialog title={`What did “${name}” return?`} onClose={close}>
          <Form submitLabel="Save actual return" onSubmit={submit}>
            <FigureField spec={ACTUAL} initial={actualReturn} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
