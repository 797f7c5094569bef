import { spawnSync } from 'node:child_process';

/** It takes Linux and root to cut the network off, and to become another user. */
export const canIsolate =
  spawnSync('unshare', ['--net', 'setpriv', '--reuid=65534', 'true']).status === 0;

/** Only the loopback interface exists in the new namespace, and the projector page needs it up. */
export const withNoNetwork = (program: string): string =>
  `unshare --net sh -c 'ip link set lo up && exec ${program}'`;
