import { AdminChallengesController } from './challenges.controller';
import { AdminCouponsController } from './coupons.controller';
import { OrderProblemsController } from './order-problems.controller';
import { AdminOrdersController } from './orders.controller';
import { AdminQuestsController } from './quests.controller';

export const selling = {
  controllers: [
    AdminCouponsController,
    AdminOrdersController,
    OrderProblemsController,
    AdminQuestsController,
    AdminChallengesController,
  ],
  providers: [],
};
