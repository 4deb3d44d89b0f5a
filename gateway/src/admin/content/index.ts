import { PublicFilesController } from '../../files/public-files.controller';
import { AdminCategoriesController } from '../../course/admin-categories.controller';
import { AdminModulesController } from '../../course/admin-modules.controller';
import { AdminResourcesController } from '../../resources/admin-resources.controller';
import { AdminUploadsController } from '../../files/admin-uploads.controller';
import { AdminVersionsController } from '../../course/admin-versions.controller';

export const content = {
  controllers: [
    AdminModulesController,
    AdminVersionsController,
    AdminCategoriesController,
    AdminResourcesController,
    AdminUploadsController,
    PublicFilesController,
  ],
  providers: [],
};
