import type { ErasedAddress } from './accounts/privacy.contract';

/** Personal data that one service must get to another, by `<sender>.<subject>`. No event may hold it. */
export interface PrivateMessageTypes {
  'accounts.erased-address': ErasedAddress;
}
