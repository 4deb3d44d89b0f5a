import { Modal } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { matchPath, useMatch } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { useDialogRoute } from '../ui/use-dialog-route';
import type { Versioned } from './collection';
import type { EditDialogProps } from './edit-dialog';
import { draftKey, formDrafts, isDraftIn } from './form-drafts';

/** Where an item's dialog is, below the address of its list. Without an id, that of a new one. */
export const editPath = (id?: string) =>
  id === undefined ? 'new' : `${encodeURIComponent(id)}/edit`;

interface Props<Item> {
  /** The address of the page that has the list. */
  pagePath: string;
  /** Goes before `editPath`, for a second list on one page. */
  prefix?: string;
  collectionName: string;
  /** One of them, in lower case. */
  noun: string;
  items: Item[];
  children: (dialog: EditDialogProps<Item>) => ReactNode;
}

/** Shows the dialog that the address names. On arriving at the list, it opens any unsaved work. */
export function EditRoutes<Item extends Versioned>({
  pagePath,
  prefix = '',
  collectionName,
  noun,
  items,
  children,
}: Props<Item>) {
  const drafts = formDrafts<Item>(useUser().id);
  const dialog = useDialogRoute(pagePath);
  const isNew = useMatch(`${pagePath}/${prefix}new`) !== null;
  const id = useMatch(`${pagePath}/${prefix}:id/edit`)?.params.id;

  const openUnsavedWork = useEffectEvent(() => {
    // Not the router's location, which lags when the page's other list has just opened a dialog.
    if (!matchPath(pagePath, window.location.pathname)) return;
    const unsaved = [...drafts.list()].find(([key]) => isDraftIn(collectionName, key));
    if (unsaved) dialog.open(prefix + editPath(unsaved[1].base?.id));
  });
  useEffect(() => {
    openUnsavedWork();
  }, []);

  if (isNew) return children({ onClosed: dialog.close });
  if (id === undefined) return null;

  // Unsaved work can still be saved after its item was deleted.
  const item =
    items.find((each) => each.id === id) ?? drafts.list().get(draftKey(collectionName, id))?.base;
  return (
    <OpenedItem key={id} item={item} noun={noun} onClosed={dialog.close}>
      {children}
    </OpenedItem>
  );
}

type OpenedProps<Item> = EditDialogProps<Item> & Pick<Props<Item>, 'noun' | 'children'>;

/** Holds on to the item as it was opened, however the list is refreshed behind the dialog. */
function OpenedItem<Item>({ item, noun, onClosed, children }: OpenedProps<Item>) {
  const [opened, setOpened] = useState(item);
  if (item && !opened) setOpened(item);
  if (opened) return children({ item: opened, onClosed });

  return (
    <Modal open centered title="Not found" footer={null} onCancel={onClosed}>
      There is no such {noun}. The address may be wrong or out of date.
    </Modal>
  );
}
