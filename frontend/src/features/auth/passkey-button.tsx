import type { User } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Fingerprint } from 'lucide-react';
import { explainPasskeyFailure } from '../../shared/account/passkeys';
import { Button, type ButtonStyle } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { signInWithPasskey } from './queries';

interface Props extends Pick<ButtonStyle, 'variant'> {
  onSignedIn?: (user: User) => void;
}

export function PasskeyButton({ variant = 'secondary', onSignedIn }: Props) {
  const client = useQueryClient();
  const signIn = useMutation({
    mutationFn: () => signInWithPasskey(client),
    onSuccess: onSignedIn,
  });

  return (
    <>
      <Button
        variant={variant}
        busy={signIn.isPending}
        onClick={() => {
          signIn.mutate();
        }}
      >
        {!signIn.isPending && <Fingerprint />} Sign in with a passkey
      </Button>
      {signIn.error && <Notice tone="danger">{explainPasskeyFailure(signIn.error)}</Notice>}
    </>
  );
}
