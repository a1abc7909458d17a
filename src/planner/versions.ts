import Range from 'semver/classes/range.js';
import SemVer from 'semver/classes/semver.js';

// A plan compares the same few hundred versions many thousand times.
const parsedVersions = new Map<string, SemVer>();
const parsedRanges = new Map<string, Range>();

export function partsOf(version: string): SemVer {
  const parsed = parsedVersions.get(version) ?? new SemVer(version, { loose: true });
  parsedVersions.set(version, parsed);
  return parsed;
}

export function compare(a: string, b: string): number {
  return a === b ? 0 : partsOf(a).compare(partsOf(b));
}

export function inRange(version: string, range: string): boolean {
  const parsed = parsedRanges.get(range) ?? new Range(range, { loose: true, includePrerelease: true });
  parsedRanges.set(range, parsed);
  return parsed.test(partsOf(version));
}

/** "1.29.4" gives "1.29". */
export function minorOf(version: string): string {
  const { major, minor } = partsOf(version);
  return `${major}.${minor}`;
}

export function sameMinor(a: string, b: string): boolean {
  return minorOf(a) === minorOf(b);
}

export function isPatch(version: string): boolean {
  return partsOf(version).patch > 0;
}

export function isPreRelease(version: string): boolean {
  return partsOf(version).prerelease.length > 0;
}

/** "1.30.0-rc.1" gives "1.30.0". */
export function finalOf(version: string): string {
  return `${minorOf(version)}.${partsOf(version).patch}`;
}

/** Whether going from `from` to `to` passes or reaches the version. */
export function isCrossed(version: string, { from, to }: { readonly from: string; readonly to: string }): boolean {
  return compare(version, from) > 0 && compare(version, to) <= 0;
}

export function sortedVersions(versions: Iterable<string>): string[] {
  return [...new Set(versions)].sort(compare);
}
