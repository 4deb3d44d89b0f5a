import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AccountsModule } from '../accounts/accounts.module';
import { LoginThrottleService } from './login-throttle.service';
import { PendingSignInCookieService } from './pending-sign-in-cookie.service';
import { SignInCookieService } from './sign-in-cookie.service';
import { SignInService } from './sign-in.service';
import { SignInStrategy } from './sign-in.strategy';

@Module({
  imports: [AccessModule, AccountsModule],
  providers: [
    LoginThrottleService,
    PendingSignInCookieService,
    SignInCookieService,
    SignInService,
    SignInStrategy,
  ],
  exports: [LoginThrottleService, PendingSignInCookieService, SignInCookieService, SignInService],
})
export class SignInModule {}
