import type { Device } from '@academy/api-types';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Monitor, Smartphone } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useDates } from '../../shared/account/use-dates';
import { explain, hasStatus, isSignedOut } from '../../shared/api/errors';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { showToast } from '../../shared/ui/toasts';
import { ItemRow } from './item-row';
import { devicesQuery, signOutDevice, signOutOtherDevices } from './queries';

export function DevicesPanel() {
  const load = useQuery(devicesQuery);
  const current = load.data?.find(({ isCurrent }) => isCurrent);
  const hasOthers = load.data?.some(({ isCurrent }) => !isCurrent);

  return (
    <Panel title="Signed-in devices">
      <Loaded
        load={load}
        what="your devices"
        placeholder={
          <Skeleton>
            <SkeletonBlock className="h-12" />
          </Skeleton>
        }
      >
        {(devices) => (
          <ul className="divide-y">
            {devices.map((device) => (
              <DeviceRow key={device.id} device={device} />
            ))}
          </ul>
        )}
      </Loaded>
      {current && hasOthers && (
        <div className="mt-4 grid gap-3 border-t pt-4 sm:justify-items-start">
          <p className="text-sm text-muted">
            If you do not know one of these, sign it out and change your password.
          </p>
          <SignOutButton
            success="Your other devices are signed out"
            send={() => signOutOtherDevices(current.id)}
          >
            Sign out all other devices
          </SignOutButton>
        </div>
      )}
    </Panel>
  );
}

function DeviceRow({ device }: { device: Device }) {
  const { moment } = useDates();
  const name = device.name ?? 'Unknown device';
  const signedIn = `Signed in ${moment(device.signedInAt)}.`;

  return (
    <ItemRow
      icon={/iPhone|iPad|Android/.test(name) ? Smartphone : Monitor}
      title={name}
      text={device.isCurrent ? signedIn : `${signedIn} Last used ${moment(device.lastUsedAt)}.`}
    >
      {device.isCurrent ? (
        <Badge tone="success">This device</Badge>
      ) : (
        <SignOutButton
          size="small"
          aria-label={`Sign out ${name}`}
          success={`${name} is signed out`}
          send={() => signOutDevice(device.id)}
        >
          Sign out
        </SignOutButton>
      )}
    </ItemRow>
  );
}

interface SignOutProps extends ComponentProps<typeof Button> {
  success: string;
  send: () => Promise<unknown>;
}

function SignOutButton({ success, send, ...button }: SignOutProps) {
  const client = useQueryClient();
  const signOut = useMutation({
    mutationFn: send,
    onSuccess() {
      showToast({ title: success });
    },
    onError(error) {
      // A device that is not found has been signed out already.
      if (isSignedOut(error) || hasStatus(error, 404)) return;
      showToast({ tone: 'destructive', title: 'Not signed out', description: explain(error) });
    },
    onSettled: () => client.invalidateQueries({ queryKey: devicesQuery.queryKey }),
  });

  return (
    <Button
      {...button}
      variant="secondary"
      busy={signOut.isPending}
      onClick={({ detail: clicks }) => {
        // The second click of two would land on the device that has moved up into this place.
        if (clicks < 2) signOut.mutate();
      }}
    />
  );
}
