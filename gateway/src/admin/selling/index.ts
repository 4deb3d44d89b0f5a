import { AdminChallengesController } from '../../goals/admin-challenges.controller';
import { AdminCouponsController } from '../../coupons/admin-coupons.controller';
import { OrderProblemsController } from '../../orders/admin-order-problems.controller';
import { AdminOrdersController } from '../../orders/admin-orders.controller';
import { AdminQuestsController } from '../../goals/admin-quests.controller';
import { AdminTeamsController } from '../../teams/admin-teams.controller';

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
