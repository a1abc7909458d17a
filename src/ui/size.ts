export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** `min` wins where the range is empty. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
