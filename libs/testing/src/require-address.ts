/** Refuses an empty address, with which a client could choose a host of its own. */
export function requireAddress(address: string, path: string): string {
  if (!address) throw new Error(`Cannot send to ${path}: the academy has not started.`);
  return address;
}
