import { AdminChallengesController } from './challenges.controller';
import { AdminCouponsController } from './coupons.controller';
import { OrderProblemsController } from './order-problems.controller';
import { AdminOrdersController } from './orders.controller';
import { AdminQuestsController } from './quests.controller';
import { AdminTeamsController } from './teams.controller';

export const selling = {
  controllers: [
    AdminCouponsController,
    AdminOrdersController,
    AdminTeamsController,
    OrderProblemsController,
    AdminQuestsController,
    AdminChallengesController,
  ],
  providers: [],
};
