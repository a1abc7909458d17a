import { dump } from 'js-yaml';
import type { Setup, Use } from '../planner/setup.ts';
import type { Trigger } from '../planner/trigger.ts';
import { askNodes, askRequestedApis, askStoredVersions, storedUse } from './cluster-facts.ts';
import {
  askControlPlanePods,
  askControllers,
  askMountedConfigMaps,
  askSystemConfigMap,
  askSystemWorkloads,
  type ClusterObject,
} from './cluster-objects.ts';
import { findInFile } from './find-in-file.ts';
import { KubectlFailure, type Kubectl } from './kubectl.ts';
import { wantedNames, type WantedNames } from './wanted-names.ts';
import { AliasBomb } from './yaml-tree.ts';

interface Connection {
  readonly kubectl: Kubectl;
  readonly name: string;
  readonly serverVersion: string;
}

type Skipped = Setup['skipped'][number];

/** Asks each question by itself, so that one which is forbidden or fails is reported and costs no other. */
export async function inspectCluster(
  { kubectl, name, serverVersion }: Connection,
  triggers: readonly Trigger[],
  onProgress?: (line: string) => void,
): Promise<Setup> {
  const skipped: Skipped[] = [];
  const check = async <T>(what: string, question: Promise<T[]>): Promise<T[]> => {
    try {
      return await question;
    } catch (error) {
      if (!(error instanceof KubectlFailure || error instanceof AliasBomb)) throw error;
      const cause = error instanceof AliasBomb ? 'it holds an alias bomb' : error.message;
      skipped.push({ file: `cluster:${what}`, reason: `not checked: ${cause}` });
      return [];
    }
  };

  onProgress?.(`Asking ${name} for its nodes, CRDs and requested APIs`);
  const [nodes, storedVersions, requested] = await Promise.all([
    check('nodes', askNodes(kubectl)),
    check("CRDs' stored versions", askStoredVersions(kubectl)),
    check('requests for deprecated APIs', askRequestedApis(kubectl, triggers)),
  ]);

  onProgress?.(`Asking ${name} for its control plane and configuration`);
  // Before 1.24, kubeadm put the minor in the name of the kubelet's ConfigMap.
  const [, minor = ''] = /^v?1\.(\d+)/.exec(serverVersion) ?? [];
  const configMaps = [
    'kubeadm-config',
    Number(minor) < 24 ? `kubelet-config-1.${minor}` : 'kubelet-config',
    'kube-proxy',
  ];
  const [controllers, ...system] = await Promise.all([
    check("controllers' Deployments", askControllers(kubectl)),
    check('kube-system/Pod (control-plane flags)', askControlPlanePods(kubectl).then(withControlPlane)),
    check('kube-system/DaemonSet', askSystemWorkloads(kubectl, 'daemonsets')),
    check('kube-system/Deployment', askSystemWorkloads(kubectl, 'deployments')),
    ...configMaps.map((map) => check(`kube-system/ConfigMap/${map}`, askSystemConfigMap(kubectl, map))),
  ]);
  const objects = [...controllers, ...system.flat()];
  for (const controller of controllers) {
    objects.push(
      ...(await check(`${placeOf(controller)} (its configuration)`, askMountedConfigMaps(kubectl, controller))),
    );
  }

  const wanted = wantedNames(triggers);
  const uses = [requested, storedVersions.map(storedUse).filter((use) => wanted.named('api', use.name).length > 0)];
  for (const [place, object] of new Map(objects.map((object) => [placeOf(object), object]))) {
    uses.push(await check(place, findInObject(object, wanted)));
  }
  skipped.sort((a, b) => (a.file < b.file ? -1 : 1));
  return { uses: uses.flat(), filesRead: 0, skipped, cluster: { name, serverVersion, nodes, storedVersions } };

  function withControlPlane(pods: ClusterObject[]): ClusterObject[] {
    if (!pods.some(({ metadata }) => metadata.name.startsWith('kube-apiserver'))) {
      skipped.push({
        file: 'cluster:control-plane flags',
        reason: 'not checked: no API server runs as a pod in kube-system',
      });
    }
    return pods;
  }
}

function placeOf({ kind, metadata }: ClusterObject): string {
  return `${metadata.namespace}/${kind}/${metadata.name}`;
}

/** Laid out as `kubectl get -o yaml` does, so that a line number leads somewhere. */
async function findInObject(object: ClusterObject, wanted: WantedNames): Promise<Use[]> {
  const text = dump({ ...object, status: null }, { lineWidth: -1, seqNoIndent: true });
  const { uses } = await findInFile('object.yaml', text, wanted);
  return uses.map((use) => ({ ...use, file: `cluster:${placeOf(object)}` }));
}
