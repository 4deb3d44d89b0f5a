import type { OneTimeCode, PasskeyCreationOptions, PasswordProof } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { refreshUser } from '../../../shared/account/queries';
import { api } from '../../../shared/api/api-client';
import { devicesQuery } from '../queries';

export const twoStepQuery = queryOptions({
  queryKey: ['two-step'],
  queryFn: () => api.get('/api/profile/two-step'),
});

/** It does not wait for the reads: recovery codes must be shown whatever becomes of those. */
async function refreshAfter<Answer>(client: QueryClient, write: Promise<Answer>) {
  try {
    return await write;
  } finally {
    void refreshUser(client);
    for (const { queryKey } of [twoStepQuery, devicesQuery]) {
      void client.invalidateQueries({ queryKey });
    }
  }
}

export const beginAuthenticatorSetup = (body: PasswordProof) =>
  api.post('/api/profile/two-step/authenticator-setup', { body });

export const addAuthenticator = (client: QueryClient, body: OneTimeCode) =>
  refreshAfter(client, api.post('/api/profile/two-step/authenticator', { body }));

export const beginPasskeySetup = (body: PasswordProof) =>
  api.post('/api/profile/two-step/passkey-options', { body });

export async function addPasskey(
  client: QueryClient,
  name: string,
  optionsJSON: PasskeyCreationOptions,
) {
  const { startRegistration } = await import('@simplewebauthn/browser');
  const { id: credentialId, response } = await startRegistration({ optionsJSON });
  const { clientDataJSON, attestationObject } = response;
  const body = { name, credentialId, clientDataJSON, attestationObject };
  return refreshAfter(client, api.post('/api/profile/two-step/passkeys', { body }));
}

export const renamePasskey = (client: QueryClient, id: string, name: string) =>
  refreshAfter(
    client,
    api.patch('/api/profile/two-step/passkeys/{id}', { path: { id }, body: { name } }),
  );

export const removeFactor = (client: QueryClient, id: string, body: PasswordProof) =>
  refreshAfter(
    client,
    api.post('/api/profile/two-step/factors/{id}/removal', { path: { id }, body }),
  );

export const renewRecoveryCodes = (client: QueryClient, body: PasswordProof) =>
  refreshAfter(client, api.post('/api/profile/two-step/recovery-codes', { body }));
