import semver from 'semver';
import * as z from 'zod';
import type { Advisory, ApiFact, Cve, GateStep, NameFact, Project, Release, Review } from '../planner/catalog.ts';
import { GATE_STAGES, ITEM_KINDS, TOPICS, type GateState, type ItemKind } from '../planner/plan.ts';
import { TRIGGER_TYPES, type Trigger } from '../planner/trigger.ts';

// Files are read with YAML's failsafe schema, so that 1.20 stays "1.20". Every scalar arrives as a string.
const text = z.string().trim().min(1);
const flag = z.stringbool();
const version = z.string().regex(/^\d+\.\d+\.\d+$/, 'write a full version with no v, such as 1.29.4');
const minor = z.string().regex(/^\d+\.\d+$/, 'write a minor, such as 1.29');
const range = text.refine((value) => semver.validRange(value) !== null, 'write a range, such as ">=1.2.0 <1.2.4"');
const day = z.iso.date();
const link = z.url({ protocol: /^https?$/ });
const pr = z.string().regex(/^\d+$/, 'write a pull request number').transform(Number);
const slug = z.string().regex(/^[a-z0-9][a-z0-9.-]*$/, 'use lower-case letters, digits, dots and hyphens');

const REQUIRED_KINDS: readonly ItemKind[] = ['breaking', 'feature-gate', 'known-issue', 'requirement'];

export const projectFile: z.ZodType<Project> = z
  .strictObject({
    name: slug,
    title: text.optional(),
    aliases: z.array(slug).default([]),
    idPrefix: slug.optional(),
    repo: z
      .string()
      .regex(/^[\w.-]+\/[\w.-]+$/, 'write owner/name')
      .optional(),
    asOf: day.optional(),
    changelog: text.optional(),
    changelogOnly: flag.optional(),
    gateLists: z.array(text).default([]),
    notesUrl: text.optional(),
    hops: z.enum(['direct', 'each-minor']).default('direct'),
    stops: z.array(z.strictObject({ from: minor, through: minor, advisory: slug })).default([]),
    bundles: z.strictObject({ project: slug, variable: text }).optional(),
    runsAs: z
      .union([z.literal('server').transform(() => ({ server: true as const })), z.strictObject({ image: text })])
      .optional(),
    nodeSkew: z.array(z.strictObject({ from: minor, minors: z.coerce.number().int() })).default([]),
  })
  .transform((project) => ({
    ...project,
    title: project.title ?? project.name,
    idPrefix: project.idPrefix ?? project.name,
  }));

const release = z.strictObject({
  date: day.optional(),
  requires: z.record(text, range).optional(),
  components: z.record(text, text).optional(),
  distributions: z.array(text).optional(),
  bundled: z.strictObject({ default: version, supports: range }).optional(),
});

export const releasesFile = z.strictObject({
  minors: z.record(minor, z.strictObject({ endOfLife: day.optional(), final: flag.optional() })).default({}),
  releases: z
    .record(version, release)
    .transform((releases): Release[] => inVersionOrder(releases).map(([key, facts]) => ({ version: key, ...facts }))),
});

const gateState = z
  .string()
  .regex(
    new RegExp(`^(absent|(${GATE_STAGES.join('|')}) (on|off)( locked)?)$`),
    'write a stage, on or off, and "locked" if it is ("beta on", "ga on locked"), or "absent"',
  )
  .transform((words): GateState | null => {
    const [stage, value, locked] = words.split(' ');
    const known = GATE_STAGES.find((name) => name === stage);
    return known ? { stage: known, default: value === 'on', locked: locked !== undefined } : null;
  });

const gateStep = z.union([
  gateState.transform((state) => ({ state })),
  z.strictObject({ state: gateState, inferred: text }),
]);

export const gatesFile: z.ZodType<Record<string, GateStep[]>> = z.record(
  text,
  z
    .record(version, gateStep)
    .transform((steps) => inVersionOrder(steps).map(([key, step]) => ({ version: key, ...step }))),
);

export const apisFile: z.ZodType<ApiFact[]> = z.array(
  z.strictObject({
    api: text,
    kind: text,
    readBy: text.optional(),
    deprecated: version.optional(),
    removed: version.optional(),
    replacement: text.optional(),
    link,
    inferred: text.optional(),
  }),
);

/** Names that go in one release for one reason share an entry. */
export const namesFile: z.ZodType<NameFact[]> = z
  .array(
    z.strictObject({
      removed: version,
      component: text.optional(),
      names: z.array(text).min(1),
      restored: version.optional(),
      replacement: text.optional(),
      fatal: flag.optional(),
      link,
      inferred: text.optional(),
    }),
  )
  .transform((entries) => entries.flatMap(({ names, ...shared }) => names.map((name) => ({ name, ...shared }))));

export const cvesFile: z.ZodType<Cve[]> = z.array(
  z.strictObject({
    id: z.string().regex(/^CVE-\d+-\d+$/),
    title: text,
    rating: text.optional(),
    affects: range.optional(),
    fixedIn: z.array(version).min(1),
    link,
  }),
);

const trigger = z
  .strictObject({
    gate: text.optional(),
    flag: z.string().startsWith('--').optional(),
    api: text.optional(),
    kind: text.optional(),
    label: text.optional(),
    annotation: text.optional(),
    field: text.optional(),
    metric: text.optional(),
    variable: text.optional(),
    image: text.optional(),
    workload: text.optional(),
    component: text.optional(),
    value: z.string().optional(),
    pattern: text.refine(isRegExp, 'not a regular expression').optional(),
    outside: range.optional(),
    lacksToleration: text.optional(),
    source: link.optional(),
  })
  .transform((entry, context): Trigger => {
    // `kind` narrows any other type, and is the type only when it stands alone.
    const [type = 'kind', extra] = TRIGGER_TYPES.filter((key) => key !== 'kind' && entry[key] !== undefined);
    const name = entry[type];
    if (name === undefined || extra) {
      context.addIssue(`give exactly one of ${TRIGGER_TYPES.join(', ')}`);
      return z.NEVER;
    }
    const { component, value, pattern, outside, lacksToleration, source } = entry;
    const kind = type === 'kind' ? undefined : entry.kind;
    return { type, name, component, kind, value, pattern, outside, lacksToleration, source };
  });

const advisory: z.ZodType<Advisory> = z
  .strictObject({
    id: slug,
    kind: z.enum(ITEM_KINDS).default('breaking'),
    required: flag.optional(),
    title: text.max(80),
    body: text,
    when: z.enum(['before', 'after']).default('before'),
    action: flag.default(false),
    topic: z.enum(TOPICS).optional(),
    in: z.record(version, z.union([pr.transform((number) => [number]), z.array(pr)])).default({}),
    headings: z.array(text).default([]),
    everyMinor: flag.default(false),
    affects: range.optional(),
    fixedIn: z.array(version).default([]),
    inferred: text.optional(),
    links: z.array(link).default([]),
    names: z.array(trigger).default([]),
  })
  .refine((entry) => (entry.kind === 'known-issue') === (entry.affects !== undefined), {
    error: 'a known issue, and only a known issue, has "affects"',
  })
  .refine((entry) => entry.affects !== undefined || entry.everyMinor || Object.keys(entry.in).length > 0, {
    error: 'say which releases bring the change with "in"',
  })
  .refine((entry) => entry.links.length > 0 || Object.values(entry.in).flat().length > 0, {
    error: 'give evidence: a pull request under "in", or "links"',
  })
  .refine((entry) => !(entry.topic && (entry.action || entry.affects)), {
    error: 'action notes and known issues are never grouped, so they take no "topic"',
  })
  .transform(({ names, ...entry }) => ({
    ...entry,
    required: entry.required ?? (entry.action || REQUIRED_KINDS.includes(entry.kind)),
    in: inVersionOrder(entry.in).map(([key, prs]) => ({ version: key, prs })),
    triggers: names,
  }));

const review: z.ZodType<Review> = z.strictObject({
  first: version,
  last: version,
  source: z.enum(['notes', 'excerpt', 'draft', 'history']).default('notes'),
  remark: text.optional(),
});

export const advisoriesFile = z.strictObject({
  reviewed: z.array(review).default([]),
  advisories: z.array(advisory).default([]),
  dismissed: z
    .record(z.string().regex(/^\d+$/), text)
    .default({})
    .transform((reasons) => Object.keys(reasons).map(Number)),
});

function inVersionOrder<T>(byVersion: Record<string, T>): [string, T][] {
  return Object.entries(byVersion).sort(([a], [b]) => semver.compare(a, b));
}

function isRegExp(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}
