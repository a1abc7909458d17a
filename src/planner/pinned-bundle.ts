import type { Project } from './catalog.ts';
import { oneLine } from './plain-text.ts';
import type { Setup } from './setup.ts';

/**
 * Warns where a setup pins the bundled project's version while the plan follows the defaults. The pin cannot simply
 * be used: an inventory may hold the version that runs now, or the one to come.
 */
export function pinWarnings({ bundles }: Project, bundledTitle: string, setups: readonly Setup[]): string[] {
  const pin = setups
    .flatMap((setup) => setup.uses)
    .find(({ type, name, nested }) => type === 'variable' && name === bundles?.variable && !nested);
  if (!pin) return [];
  return [
    `${oneLine(pin.file)}:${pin.line} pins ${pin.name}, but the ${bundledTitle} items follow the default versions. Give yours with --kube-from and --kube-to.`,
  ];
}
