/** A URL gives every spelling of a domain one form. */
function normalize(address: string): string {
  const [name = '', domain = ''] = address
    .replace(/[‘’‛′´ʹʻʼ]/g, "'")
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .split('@');
  try {
    return `${name.toLowerCase()}@${new URL(`http://${domain}`).hostname.replace(/\.$/, '')}`;
  } catch {
    return address;
  }
}

/** Whether what a visitor typed is the address of the account that they then signed in to. */
export const isSameAddress = (one: string, other: string) => normalize(one) === normalize(other);
