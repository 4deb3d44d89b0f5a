export { SERVICES } from './services';
export { startAcademy, type Academy } from './start-academy';
export { SHIPPED_COURSE } from './paths';
