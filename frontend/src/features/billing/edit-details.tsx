import type { BillingDetails, Order } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { Field, TextField } from '../../shared/form/field';
import { Form, type FormValues } from '../../shared/form/form';
import { Button, type ButtonStyle } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { showToast } from '../../shared/ui/toasts';
import { updateBillingDetails } from './queries';

/** Changes whom an order's receipt is made out to. */
export function EditDetails({ order, ...style }: { order: Order } & ButtonStyle) {
  const client = useQueryClient();
  const [isOpen, setOpen] = useState(false);

  async function save(value: FormValues) {
    const orNull = (name: string) => value(name).trim() || null;
    const details: BillingDetails = {
      company: orNull('company'),
      address: orNull('address'),
      vatNumber: orNull('vatNumber'),
    };
    await updateBillingDetails(client, order.id, details);
    setOpen(false);
    showToast({ title: 'Billing details saved' });
  }

  return (
    <>
      <Button
        variant="secondary"
        {...style}
        onClick={() => {
          setOpen(true);
        }}
      >
        <PenLine /> Edit billing details
      </Button>
      {isOpen && (
        <Dialog
          title="Billing details"
          onClose={() => {
            setOpen(false);
          }}
        >
          <p className="mb-4 text-sm text-muted">
            They appear on receipt {order.receiptNumber}. Leave empty whatever you do not need.
          </p>
          <Form submitLabel="Save details" onSubmit={save}>
            <TextField
              name="company"
              label="Company"
              autoComplete="organization"
              defaultValue={order.company ?? ''}
            />
            <Field name="address" label="Address">
              {(control) => (
                <textarea
                  {...control}
                  className={clsx(control.className, 'min-h-28 py-2.5')}
                  autoComplete="street-address"
                  defaultValue={order.address ?? ''}
                />
              )}
            </Field>
            <TextField name="vatNumber" label="VAT number" defaultValue={order.vatNumber ?? ''} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
