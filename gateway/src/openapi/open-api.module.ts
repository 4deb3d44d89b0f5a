import { Module } from '@nestjs/common';
import { SignInModule } from '../sign-in/sign-in.module';
import { ApiDocsController } from './api-docs.controller';
import { OpenApiController } from './open-api.controller';

@Module({
  imports: [SignInModule],
  controllers: [ApiDocsController, OpenApiController],
})
export class OpenApiModule {}
