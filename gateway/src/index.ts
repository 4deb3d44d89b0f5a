export { HttpListener as Door } from './http/http-listener';
export { isLoopback } from './selling/sandbox-guard';
export { IdentityProvider } from './single-sign-on/identity-provider';
export { startGateway, type Gateway } from './start-gateway';
