import type { Catalog } from '../planner/catalog.ts';
import { NO_UPSTREAM, type Knowledge } from '../planner/knowledge.ts';
import type { Hop } from '../planner/plan.ts';
import type { SourceOptions } from './options.ts';
import type { Wait } from './output.ts';

/** Adds what upstream says to a catalog, in two steps, since the notes to read depend on the releases that exist. */
export interface Gatherer {
  /** `typed` are the versions asked for, as the user wrote them. */
  releases(knowledge: Knowledge, typed: readonly string[]): Promise<Knowledge>;
  notes(knowledge: Knowledge, upgrade: Hop): Promise<Knowledge>;
  /** What came from upstream and when, and what is stale or missing. */
  status(): { readonly source?: string; readonly warnings: readonly string[] };
}

export function openGatherer(_options: SourceOptions, _wait: Wait): Gatherer {
  return {
    releases: async (knowledge) => knowledge,
    notes: async (knowledge) => knowledge,
    status: () => ({ warnings: [] }),
  };
}

export function catalogOnly(catalog: Catalog): Knowledge {
  return { catalog, upstream: NO_UPSTREAM };
}
