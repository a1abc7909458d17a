import { expect, it } from 'vitest';
import { workspace } from '../cli/run.ts';
import { describeUpstream, upstream } from '../shared.ts';
import { findingsOf } from './findings-of.ts';

const all = upstream('manifests');

describeUpstream('real setups, scanned together', () => {
  it('flags the nested cluster at its annotation and its two flags', () => {
    const plan = workspace().plan('kubernetes', '1.20', '1.37', '--scan', all);
    expect(findingsOf(plan).sort()).toEqual([
      'nested-clusterversion.yaml:107 k8s-102466',
      'nested-clusterversion.yaml:107 k8s-108020',
      'nested-clusterversion.yaml:152 k8s-flag-kube-apiserver-kubelet-https',
      'nested-clusterversion.yaml:291 k8s-flag-kube-controller-manager-experimental-cluster-signing-duration',
    ]);
    expect(plan.scan).toEqual({ filesRead: 32, skipped: [], cluster: null });
  });

  it("flags one variable in Kueue's values, and none of what they comment out", () => {
    const plan = workspace().plan('kueue', '0.15.0', '0.20.6', '--scan', all);
    expect(findingsOf(plan)).toEqual(['kueue-0.15.0-values.yaml:259 kueue-9397']);
    expect(plan.items[0].matches[0].consequence).toBe('It is set to REACT_APP_WEBSOCKET_URL here.');
  });

  it("flags what breaks in Kubespray's sample inventory, and not the add-ons that it leaves off", () => {
    const plan = workspace().plan('kubespray', '2.26.0', '2.31.0', '--scan', all);
    expect(findingsOf(plan).sort()).toEqual([
      'addons.yml:109 kubespray-var-ingress_publish_status_address',
      'k8s-cluster.yml:20 kubespray-11890',
      'k8s-cluster.yml:20 kubespray-2.29-supported-range',
      'k8s-cluster.yml:20 kubespray-2.30-supported-range',
      'k8s-cluster.yml:20 kubespray-2.31-supported-range',
      // 2.27 loops over kubeadm_patches whatever it holds, so `enabled: false` does not help.
      'k8s-cluster.yml:371 kubespray-11521',
    ]);
  });
});
