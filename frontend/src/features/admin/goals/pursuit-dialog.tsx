import type { GoalKind } from '@academy/contracts';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { EditDialog } from '../editing/edit-dialog';
import { adminPath } from '../api/use-admin-mutation';
import { KeptTerms, NOUNS, type DialogProps } from './fields';

interface Listed {
  id: string;
  version: number;
}

interface Props extends DialogProps<Listed> {
  kind: GoalKind;
  defaults: object;
  children: ReactNode;
}

/** What the dialogs of quests and challenges share. */
export function PursuitDialog({ kind, children, ...dialog }: Props) {
  const path = `${kind}s`;

  return (
    <EditDialog
      {...dialog}
      path={path}
      noun={NOUNS[kind]}
      readAll={() => api.get<Listed[]>(adminPath(path))}
    >
      {dialog.item && <KeptTerms />}
      {children}
    </EditDialog>
  );
}
