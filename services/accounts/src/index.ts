import { createEventLog, type Service } from '@academy/event-sourcing';
import { createJobs } from '@academy/platform';
import { Accounts } from './account/accounts';
import { Profile } from './account/profile.entity';
import { ProfileController } from './account/profile.controller';
import { Standing, standings } from './account/standing.projection';
import { FirstAdminController } from './admins/first-admin.controller';
import { UsersController } from './admins/users.controller';
import { EmailController } from './email/email.controller';
import { Verification } from './email/verification';
import { Link } from './links/link.entity';
import { Links } from './links/links';
import { createAccounts } from './migrations/1798156800002-create-accounts';
import { PasswordController } from './password/password.controller';
import { SignInController } from './sign-in/sign-in.controller';
import { SignIn } from './sign-in/sign-in.entity';
import { SignIns } from './sign-in/sign-ins';
import { OutsideLogin } from './single-sign-on/outside-login.entity';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller';

export const accounts: Service = {
  name: 'accounts',
  migrations: [createEventLog, createJobs, createAccounts],
  entities: [Profile, Standing, SignIn, Link, OutsideLogin],
  controllers: [
    SignInController,
    SingleSignOnController,
    ProfileController,
    EmailController,
    PasswordController,
    FirstAdminController,
    UsersController,
  ],
  providers: [Accounts, SignIns, Links, Verification],
  projections: [standings],
  reactions: [],
};
