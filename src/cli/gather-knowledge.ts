import { hopsOf } from '../planner/hops.ts';
import type { Knowledge } from '../planner/knowledge.ts';
import { knownReleases } from '../planner/known-releases.ts';
import type { Hop } from '../planner/plan.ts';
import { fetchGateLists } from '../sources/upstream/fetch-gate-lists.ts';
import type { FetchStatus } from '../sources/upstream/fetch-log.ts';
import { fetchNotes } from '../sources/upstream/fetch-notes.ts';
import { fetchReleases } from '../sources/upstream/fetch-releases.ts';
import { readSettings } from '../sources/upstream/settings.ts';
import { startRun, type Visit } from '../sources/upstream/visit.ts';
import { isOffline, type SourceOptions } from './options.ts';
import type { Wait } from './output.ts';

/** Adds what upstream says to a catalog, in two steps, since the notes to read depend on the releases that exist. */
export interface Gatherer {
  /** `typed` are the versions asked for, as the user wrote them. */
  releases(knowledge: Knowledge, typed: readonly string[]): Promise<Knowledge>;
  /** A bundled project's upgrade stops at its `defaults`. */
  notes(
    knowledge: Knowledge,
    upgrade: Hop & { readonly defaults?: readonly (string | undefined)[] },
  ): Promise<Knowledge>;
  /** What came from upstream and when, and what is stale or missing. */
  status(): FetchStatus;
}

export function openGatherer(options: SourceOptions, wait: Wait): Gatherer {
  const run = startRun(readSettings(process.env), { offline: isOffline(options), refresh: options.refresh === true });

  async function visiting(
    knowledge: Knowledge,
    work: (visit: Visit, repo: string) => Promise<Knowledge>,
  ): Promise<Knowledge> {
    const repo = knowledge.catalog.project.repo;
    if (!repo || (run.offline && run.cache.isEmpty())) return knowledge;
    return wait((report, skip) => work({ ...run, report, skip }, repo), { skippable: !run.offline });
  }

  return {
    releases: (knowledge, typed) =>
      visiting(knowledge, async (visit, repo) => (await fetchReleases(visit, knowledge, { repo, typed })).knowledge),

    notes: (knowledge, upgrade) =>
      visiting(knowledge, async (visit, repo) => {
        if (upgrade.from === upgrade.to) return knowledge;
        const listing = await fetchNotes(visit, knowledge, repo, upgrade);
        const { catalog, upstream } = listing.knowledge;
        const via = upgrade.defaults?.flatMap((version) => version ?? []);
        const hops = hopsOf(upgrade, catalog.project, knownReleases(listing.knowledge), via);
        const gateLists = await fetchGateLists(visit, { ...listing, repo }, hops);
        return { catalog, upstream: { ...upstream, gateLists } };
      }),

    status: () => run.log.status(),
  };
}
