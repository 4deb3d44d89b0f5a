import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { PasskeyService } from './passkey.service';

@Controller()
export class PasskeyController {
  constructor(private readonly passkeys: PasskeyService) {}

  @HandleCall('accounts.begin-passkey-setup')
  beginSetup({ input, actor }: CallRequest<'accounts.begin-passkey-setup'>) {
    return this.passkeys.beginSetup(input, actor.id);
  }

  @HandleCall('accounts.add-passkey')
  add(request: CallRequest<'accounts.add-passkey'>) {
    return this.passkeys.add(request.input, request);
  }

  @HandleCall('accounts.rename-passkey')
  rename({ input, actor }: CallRequest<'accounts.rename-passkey'>) {
    return this.passkeys.rename(input.passkeyId, input.name, actor.id);
  }

  @HandleCall('accounts.begin-passkey-sign-in')
  beginSignIn() {
    return this.passkeys.beginSignIn();
  }

  @HandleCall('accounts.sign-in-with-passkey')
  signIn({ input }: CallRequest<'accounts.sign-in-with-passkey'>) {
    return this.passkeys.signIn(input);
  }
}
