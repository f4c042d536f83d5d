import { homedir } from 'node:os';
import { PLATFORMS } from '../claude/host';
import { realDisk } from './disk';
import type { PackageSearch } from './package-search';
import { TrackingHost } from './tracking-host';

export function hostOfThisMachine(packages?: PackageSearch): TrackingHost {
  const platform = PLATFORMS.find((known) => known === process.platform) ?? 'linux';
  return new TrackingHost({
    disk: realDisk,
    platform,
    home: homedir(),
    env: process.env,
    packages,
  });
}
