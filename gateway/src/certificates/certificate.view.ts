export const toCertificateUrl = (address: string, id: string) => `${address}/certificate/${id}`;

export function toRevocationList(address: string, id: string, revoked: boolean) {
  const entries = revoked ? [{ id: toCertificateUrl(address, id), revoked }] : [];
  return {
    id: `${address}/api/certificates/${id}/status`,
    issuer: address,
    // 1EdTech's validator reads the first name, and its earlier versions read the second.
    revokedCredential: entries,
    revokedCredentials: entries,
  };
}
