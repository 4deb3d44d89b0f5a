import type { BusinessProfile } from '@academy/api-types';
import { BUSINESS_FIELDS, BUSINESS_LABELS } from '@academy/contracts/business-labels';
import { useState } from 'react';
import { BusinessProfileDialog } from '../../shared/business/business-profile-dialog';
import { Chapter, Entry } from './sheet-parts';

export function BusinessChapter({ business }: { business: BusinessProfile }) {
  const [isEditing, setEditing] = useState(false);
  // The name is in the playbook's title.
  const fields = BUSINESS_FIELDS.filter((field) => field !== 'name' && business[field]);

  const edit = (
    <button
      type="button"
      aria-label="Edit your business"
      className="shrink-0 py-1 text-sm text-link print:hidden"
      onClick={() => {
        setEditing(true);
      }}
    >
      Edit
    </button>
  );

  return (
    <div className={fields.length === 0 ? 'print:hidden' : undefined}>
      <Chapter title="The business" action={edit}>
        {fields.length === 0 && (
          <p className="mt-3 text-muted">If this plan is for a business, describe it here.</p>
        )}
        <dl>
          {fields.map((field) => (
            <Entry key={field} label={BUSINESS_LABELS[field]}>
              <p className="whitespace-pre-wrap [unicode-bidi:plaintext]">{business[field]}</p>
            </Entry>
          ))}
        </dl>
      </Chapter>
      {isEditing && (
        <BusinessProfileDialog
          profile={business}
          onClose={() => {
            setEditing(false);
          }}
        />
      )}
    </div>
  );
}
