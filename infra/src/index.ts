export { backlog } from './backlog';
export { SERVICES } from './services';
export { startAcademy, type Academy } from './start-academy';
