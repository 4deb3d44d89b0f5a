import { AdminLaunchController } from '../../launch/admin-launch.controller';
import { AdminOfferController } from '../../offer/admin-offer.controller';
import { AdminSiteTextsController } from '../../site/admin-site-texts.controller';

export const settings = {
  controllers: [AdminOfferController, AdminSiteTextsController, AdminLaunchController],
  providers: [],
};
