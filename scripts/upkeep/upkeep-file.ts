import * as z from 'zod';

const text = z.string().min(1);
const globs = z.array(text).min(1);
const words = z.array(text).default([]);
const renames = z.record(text, text).default({});

/** A project's `upkeep.yaml`: each key switches one reader on and says where upstream keeps its input. */
export const upkeepFile = z.strictObject({
  requires: z.array(z.strictObject({ name: text, file: text, pattern: text, range: text })).default([]),
  gates: z.strictObject({ lastSpecWins: z.stringbool().default(false), renames, unlisted: words }).optional(),
  crds: globs.optional(),
  goApis: z.strictObject({ packages: globs, skipKinds: words }).optional(),
  cves: z.stringbool().default(false),
  ansibleDefaults: z
    .strictObject({
      files: globs,
      bundled: z.strictObject({ minors: z.coerce.number().int().positive(), minor: text, nextMinor: text }),
      components: z.record(text, text),
    })
    .optional(),
  distributions: z.strictObject({ file: text, heading: text, renames }).optional(),
  variables: z
    .strictObject({
      definedIn: globs,
      usedIn: globs,
      refused: z.strictObject({ file: text, list: text }).optional(),
    })
    .optional(),
  byHand: words,
});

export type Upkeep = z.infer<typeof upkeepFile>;
export type Settings<Reader extends keyof Upkeep> = NonNullable<Upkeep[Reader]>;
