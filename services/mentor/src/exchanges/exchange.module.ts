import { Module } from '@nestjs/common';
import { ExchangeProjection } from './exchange.projection';
import { ExchangeRepository } from './exchange.repository';

@Module({
  providers: [ExchangeProjection, ExchangeRepository],
})
export class ExchangeModule {}
