import type { RecoveryCodes, TwoStepStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useUser } from '../../../shared/account/user';
import { Badge } from '../../../shared/ui/badge';
import { Loaded } from '../../../shared/ui/loaded';
import { Panel } from '../../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../../shared/ui/skeleton';
import { showToast } from '../../../shared/ui/toasts';
import { AuthenticatorDialog } from './authenticator-dialog';
import { FactorList, type Task } from './factor-list';
import { AddPasskeyDialog, RenamePasskeyDialog } from './passkey-dialogs';
import { canChangeTwoStep, Prerequisite } from './prerequisite';
import { twoStepQuery } from './queries';
import { RecoveryCodesDialog, RenewCodesDialog } from './recovery-code-dialogs';
import { RemovalDialog } from './removal-dialog';

/** `isAlone` says that the page has no panel for the password. */
export function TwoStepPanel({ isAlone = false }: { isAlone?: boolean }) {
  const user = useUser();
  const load = useQuery(twoStepQuery);
  const [task, setTask] = useState<Task | null>(null);
  const [codes, setCodes] = useState<string[]>([]);

  function showCodes({ recoveryCodes }: RecoveryCodes) {
    setTask(null);
    setCodes(recoveryCodes);
    if (recoveryCodes.length === 0) showToast({ title: 'Added to your account' });
  }

  const badge = user.hasTwoStep ? (
    <Badge tone="success">
      <ShieldCheck /> On
    </Badge>
  ) : (
    <Badge tone={user.isTwoStepRequired ? 'warning' : 'neutral'}>
      {user.isTwoStepRequired ? 'Required of staff' : 'Off'}
    </Badge>
  );

  return (
    <Panel title="Two-step sign-in" aside={badge}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-sm text-muted">
          {user.hasTwoStep
            ? 'Your password alone does not open your account.'
            : 'It keeps out anyone who learns your password. Either of these turns it on, and signs out your other devices.'}
        </p>
        {!canChangeTwoStep(user) && <Prerequisite user={user} hasButton={isAlone} />}
        <Loaded
          load={load}
          what="your two-step sign-in"
          placeholder={
            <Skeleton>
              <SkeletonBlock className="h-28" />
            </Skeleton>
          }
        >
          {(status) => (
            <FactorList status={status} onChoose={canChangeTwoStep(user) ? setTask : null} />
          )}
        </Loaded>
      </div>
      {task && load.data && (
        <TaskDialog
          task={task}
          status={load.data}
          onCodes={showCodes}
          onClose={() => {
            setTask(null);
          }}
        />
      )}
      {codes.length > 0 && (
        <RecoveryCodesDialog
          codes={codes}
          onClose={() => {
            setCodes([]);
          }}
        />
      )}
    </Panel>
  );
}

interface TaskProps {
  task: Task;
  status: TwoStepStatus;
  onCodes: (codes: RecoveryCodes) => void;
  onClose: () => void;
}

function TaskDialog({ task, status: { authenticator, passkeys }, onCodes, onClose }: TaskProps) {
  switch (task.type) {
    case 'add-authenticator':
      return (
        <AuthenticatorDialog
          isReplacing={authenticator !== null}
          onAdded={onCodes}
          onClose={onClose}
        />
      );
    case 'add-passkey':
      return <AddPasskeyDialog onAdded={onCodes} onClose={onClose} />;
    case 'renew-codes':
      return <RenewCodesDialog onRenewed={onCodes} onClose={onClose} />;
    case 'rename':
      return <RenamePasskeyDialog passkey={task.passkey} onClose={onClose} />;
    case 'remove': {
      const hasOther = [authenticator, ...passkeys].some(
        (each) => each && each.id !== task.factor.id,
      );
      return <RemovalDialog {...task.factor} isLast={!hasOther} onClose={onClose} />;
    }
  }
}
