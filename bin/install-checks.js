// The first install leaves out the tools that check the kit's own code. Whatever needs them runs this first.
import { fileURLToPath } from 'node:url';
import { installIfNeeded } from './install.js';

installIfNeeded(fileURLToPath(new URL('..', import.meta.url)), { withChecks: true });
