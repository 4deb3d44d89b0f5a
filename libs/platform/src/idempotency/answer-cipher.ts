import { base64url, EncryptJWT, jwtDecrypt } from 'jose';

// An answer can hold an address, a sign-in or a new API key. It is encrypted with the request's
// key, of which only a hash is stored, so neither the database nor a backup gives it away.

export const encryptAnswer = (answer: unknown, key: string): Promise<string> =>
  new EncryptJWT({ answer })
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(base64url.decode(key));

export async function decryptAnswer(encrypted: string, key: string): Promise<unknown> {
  const { payload } = await jwtDecrypt(encrypted, base64url.decode(key));
  return payload.answer;
}
