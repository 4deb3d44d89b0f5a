import { IsLowercase, IsUUID } from 'class-validator';
import type { Call } from '../call';

/** Goes with every call that can begin a sign-in. */
export interface FromDevice {
  deviceName: string | null;
}

/** An item of `GET /api/profile/devices`: one of the user's sign-ins. */
export interface Device {
  id: string;
  /** Such as "Firefox on Windows". Null if the browser did not say. */
  name: string | null;
  signedInAt: string;
  /** To within five minutes. */
  lastUsedAt: string;
  /** It is the one that asks. */
  isCurrent: boolean;
}

/** `DELETE /api/profile/devices`. */
export class OtherDevices {
  /** The id of the device that asks. It is required, so that a missing id never means all. */
  @IsUUID()
  @IsLowercase()
  except!: string;
}

declare module '../call' {
  interface Calls {
    'accounts.devices': Call<null, Device[]>;
    'accounts.sign-out-device': Call<{ deviceId: string }, null>;
    'accounts.sign-out-other-devices': Call<OtherDevices, null>;
  }
}
