export { HttpListener } from './http/http-listener';
export { isLoopback } from './offer/sandbox';
export { IdentityProviderClient } from './single-sign-on/identity-provider.client';
export { startGateway, type Gateway } from './start-gateway';
