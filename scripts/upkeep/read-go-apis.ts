import { posix } from 'node:path';
import type { DeclaredApi } from './read-crds.ts';
import { neededFiles, type ReleaseTree } from './release-tree.ts';
import type { Settings } from './upkeep-file.ts';

const LIFECYCLE_FILE = 'zz_generated.prerelease-lifecycle.go';
const GROUP = /\bGroupName\s+= "([^"]*)"/;
const REGISTERED_KIND = /^\s+&(\w+)\{\},/gm;
const LIFECYCLE = /\(in \*(\w+)\) APILifecycle(Deprecated|Removed)\(\)[^{\n]*\{\s+return (\d+), (\d+)/g;
const NOT_AN_OBJECT = /(?:List|Options)$/;

/** The kinds that each Go API package registers, with the releases that its generated lifecycle code names. */
export function readGoApis(tree: ReleaseTree, { packages, skipKinds }: Settings<'goApis'>): DeclaredApi[] {
  const inEach = (name: string): string[] => packages.map((glob) => `${glob}/${name}`);
  const lifecycles = tree.files(...inEach(LIFECYCLE_FILE));
  return [...neededFiles(tree, inEach('register.go'))].flatMap(([register, text]) => {
    const folder = posix.dirname(register);
    const api = [GROUP.exec(text)?.[1], posix.basename(folder)].filter(Boolean).join('/');
    const declared = readLifecycle(lifecycles.get(`${folder}/${LIFECYCLE_FILE}`) ?? '');
    return [...text.matchAll(REGISTERED_KIND)]
      .map(([, kind = '']) => kind)
      .filter((kind) => !NOT_AN_OBJECT.test(kind) && !skipKinds.includes(kind))
      .map((kind) => ({
        api,
        kind,
        path: `${folder}/types.go`,
        deprecated: declared.get(`${kind} Deprecated`),
        removed: declared.get(`${kind} Removed`),
      }));
  });
}

function readLifecycle(code: string): Map<string, string> {
  const found = [...code.matchAll(LIFECYCLE)];
  return new Map(found.map(([, kind, event, major, minor]) => [`${kind} ${event}`, `${major}.${minor}.0`]));
}
