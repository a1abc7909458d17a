export const TRIGGER_TYPES = [
  'gate',
  'flag',
  'api',
  'kind',
  'label',
  'annotation',
  'field',
  'metric',
  'variable',
  'image',
  'workload',
] as const;

export type TriggerType = (typeof TRIGGER_TYPES)[number];

/** A name whose presence in an operator's setup means that an item affects them. See docs/catalog.md. */
export interface Trigger {
  readonly type: TriggerType;
  readonly name: string;
  /** The program that takes the flag or gate; any program if absent. */
  readonly component?: string;
  /** The kind of the enclosing object; any kind if absent. */
  readonly kind?: string;
  /** Only when set to this value, or to a list that holds it. */
  readonly value?: string;
  /** Only when the value matches this regular expression. */
  readonly pattern?: string;
  /** Only when the value is a version outside this range. */
  readonly outside?: string;
  /** For a workload: only when its pods do not tolerate this taint effect. */
  readonly lacksToleration?: string;
  /** Where the name was confirmed, if not in the note that the advisory cites. */
  readonly source?: string;
}
