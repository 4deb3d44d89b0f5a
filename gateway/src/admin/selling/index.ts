import { AdminChallengesController } from './challenges.controller';
import { AdminCouponsController } from './coupons.controller';
import { AdminOrdersController } from './orders.controller';
import { AdminQuestsController } from './quests.controller';
import { AdminTeamsController } from './teams.controller';

export const selling = {
  controllers: [
    AdminCouponsController,
    AdminOrdersController,
    AdminTeamsController,
    AdminQuestsController,
    AdminChallengesController,
  ],
  providers: [],
};
