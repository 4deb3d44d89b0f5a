export { Door } from './http/door';
export { startGateway, type Gateway } from './start-gateway';
