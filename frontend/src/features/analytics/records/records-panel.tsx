import { PenLine, Plus, Trash2, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Panel } from '../../../shared/ui/panel';
import { DeleteDialog } from './delete-dialog';
import type { RecordKind } from './record-kind';

interface Props<Item> {
  title: string;
  text: string;
  kind: RecordKind;
  items: Item[];
  getName: (item: Item) => string;
  summary: (item: Item) => ReactNode;
  /** Gets no item when one is being added. */
  form: (item: Item | undefined, onSaved: () => void) => ReactNode;
  empty: ReactNode;
}

type OpenDialog<Item> = { verb: 'Add'; item?: undefined } | { verb: 'Edit' | 'Delete'; item: Item };

/** A list whose items can be added, edited and deleted. */
export function RecordsPanel<Item extends { id: string }>({
  title,
  text,
  kind,
  items,
  getName,
  summary,
  form,
  empty,
}: Props<Item>) {
  const [dialog, setDialog] = useState<OpenDialog<Item>>();
  const addButton = useRef<HTMLButtonElement>(null);

  const start = (next: OpenDialog<Item>) => () => {
    setDialog(next);
  };

  // A slow save must not close a dialog that was opened after its own was dismissed.
  function close() {
    setDialog((open) => (open === dialog ? undefined : open));
  }

  const action = (verb: 'Edit' | 'Delete', Icon: LucideIcon, item: Item) => (
    <Button
      variant="ghost"
      size="small"
      aria-label={`${verb} ${getName(item)}`}
      onClick={start({ verb, item })}
    >
      <Icon /> {verb}
    </Button>
  );

  return (
    <Panel
      title={title}
      aside={
        <Button ref={addButton} onClick={start({ verb: 'Add' })}>
          <Plus /> Add {kind.noun}
        </Button>
      }
    >
      {items.length === 0 ? (
        empty
      ) : (
        <>
          <p className="mb-4 max-w-prose text-sm text-muted">{text}</p>
          <ul>
            {items.map((item) => (
              <li
                key={item.id}
                className="flex gap-x-6 gap-y-1 border-t py-4 last:pb-0 max-sm:flex-col"
              >
                <div className="min-w-0 grow">{summary(item)}</div>
                <div className="flex shrink-0 items-start max-sm:-ml-3">
                  {action('Edit', PenLine, item)}
                  {action('Delete', Trash2, item)}
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
      {dialog && dialog.verb !== 'Delete' && (
        <Dialog title={`${dialog.verb} ${kind.noun}`} onClose={close}>
          {form(dialog.item, close)}
        </Dialog>
      )}
      {dialog?.verb === 'Delete' && (
        <DeleteDialog
          kind={kind}
          id={dialog.item.id}
          name={getName(dialog.item)}
          onClose={close}
          onDeleted={() => {
            // The button that would get the focus back has gone with its item.
            flushSync(close);
            addButton.current?.focus();
          }}
        />
      )}
    </Panel>
  );
}
