import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SignInService } from './sign-in.service';

@Controller()
export class SignInController {
  constructor(private readonly signIns: SignInService) {}

  @HandleCall('accounts.sign-in')
  signIn({ input }: CallRequest<'accounts.sign-in'>) {
    return this.signIns.signInWithPassword(input);
  }

  @HandleCall('accounts.authenticate')
  authenticate({ input }: CallRequest<'accounts.authenticate'>) {
    return this.signIns.authenticate(input.token);
  }

  @HandleCall('accounts.sign-out')
  signOut({ input }: CallRequest<'accounts.sign-out'>) {
    return this.signIns.end(input.token);
  }
}
