import { buildIfStale } from './build.js';
import { installIfStale } from './install.js';

installIfStale();
buildIfStale();
