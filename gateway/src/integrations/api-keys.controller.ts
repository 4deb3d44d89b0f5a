import { ApiKeyInput, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { UuidParam } from '../http/input';
import { From } from '../sign-in/decorators';

@Controller('api/admin/api-keys')
export class ApiKeysController {
  constructor(private readonly services: Services) {}

  @Get()
  list(@From() from: Caller) {
    return this.services.call('admin.api-keys', from, null);
  }

  @Post()
  create(@Body() body: ApiKeyInput, @From() from: Caller) {
    return this.services.call('admin.create-api-key', from, body);
  }

  /** @summary Confirm a suspended API key */
  @Post(':id/confirm')
  @HttpCode(204)
  async confirm(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('admin.confirm-api-key', from, { id });
  }

  @Delete(':id')
  @HttpCode(204)
  async revoke(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('admin.revoke-api-key', from, { id });
  }
}
