import { type Platform, platformProviders, ServiceClient } from '@academy/platform';
import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { HttpListener } from './http/http-listener';

/** The folder of the built web app. */
export const WEB_ROOT = Symbol('WEB_ROOT');

export interface GatewayOptions {
  listener: HttpListener;
  services: ServiceClient;
  webRoot: string;
}

/** What the process hands to the gateway. Every feature can inject it without importing anything. */
@Module({})
export class PlatformModule {
  static forRoot(platform: Platform, options: GatewayOptions): DynamicModule {
    const providers: Provider[] = [
      ...platformProviders(platform),
      { provide: ServiceClient, useValue: options.services },
      { provide: HttpListener, useValue: options.listener },
      { provide: WEB_ROOT, useValue: options.webRoot },
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
