import { describe, expect, it } from 'vitest';
import { flag, found, gate } from './scanning.ts';

const triggers = [
  gate('OldGate'),
  flag('--insecure-port', 'kube-apiserver'),
  flag('--cloud-provider', 'kube-apiserver'),
  flag('--log-file', 'kube-apiserver'),
  flag('--port', 'kube-scheduler'),
  flag('--network-plugin', 'kubelet'),
  flag('--container-runtime', 'kubelet'),
  flag('--pod-infra-container-image', 'kubelet'),
];

const pod = (container: string) => `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - ${container}\n`;
const kubeadm = 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n';

const cases: [name: string, file: string, text: string, expected: string[]][] = [
  [
    "another program's templated unit",
    'a.service.j2',
    '[Service]\nExecStart={{ bin_dir }}/shim --pod-infra-container-image=a\n',
    [],
  ],
  [
    'kubeadm extraArgs as a map',
    'a.yaml',
    `${kubeadm}apiServer:\n  extraArgs:\n    cloud-provider: aws\n    feature-gates: A=true,OldGate=false\ncontrollerManager:\n  extraArgs:\n    cloud-provider: aws\n`,
    ['5 --cloud-provider kube-apiserver', '6 OldGate kube-apiserver'],
  ],
  [
    'kubeadm extraArgs as a list',
    'a.yaml',
    `${kubeadm}scheduler:\n  extraArgs:\n  - name: port\n    value: "0"\n  - name: feature-gates\n    value: OldGate=true\n`,
    ['5 --port kube-scheduler', '8 OldGate kube-scheduler'],
  ],
  [
    'Cluster API',
    'a.yaml',
    'apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nkind: KubeadmControlPlane\nspec:\n  clusterConfiguration:\n    apiServer:\n      extraArgs: {cloud-provider: external}\n  joinConfiguration:\n    nodeRegistration:\n      kubeletExtraArgs: {network-plugin: cni}\n',
    ['6 --cloud-provider kube-apiserver', '9 --network-plugin kubelet'],
  ],
  [
    'a kind patch',
    'a.yaml',
    'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nfeatureGates: {OldGate: true}\nkubeadmConfigPatches:\n- |\n  kind: ClusterConfiguration\n  apiServer:\n    extraArgs:\n      insecure-port: "0"\n',
    ['3 OldGate every component', '9 --insecure-port kube-apiserver'],
  ],
  [
    'kubeadm configuration in a ConfigMap',
    'a.yaml',
    'apiVersion: v1\nkind: ConfigMap\ndata:\n  ClusterConfiguration: |\n\n    apiServer:\n      extraArgs:\n        insecure-port: "0"\n    apiVersion: kubeadm.k8s.io/v1beta3\n    kind: ClusterConfiguration\n',
    ['8 --insecure-port kube-apiserver'],
  ],
  [
    'configuration in a JSON string',
    'a.json',
    '{\n"data": {\n"kubelet": "kind: KubeletConfiguration\\nfeatureGates:\\n  OldGate: true\\n"}}',
    ['3 OldGate kubelet'],
  ],
  [
    'a folded list of gates',
    'a.yaml',
    `${kubeadm}apiServer:\n  extraArgs:\n    feature-gates: >-\n      A=true,\n      OldGate=true\n`,
    ['7 OldGate kube-apiserver'],
  ],
  [
    'a static pod',
    'a.yaml',
    pod('command:\n    - kube-apiserver\n    - --insecure-port=0\n    - --feature-gates\n    - kube:OldGate=true'),
    ['7 --insecure-port kube-apiserver', '9 OldGate kube-apiserver'],
  ],
  [
    'a component known by its image',
    'a.yaml',
    pod('image: example.com/kube-apiserver-amd64:v1.20.0\n    args: [--insecure-port=0]'),
    ['6 --insecure-port kube-apiserver'],
  ],
  [
    'a component behind go-runner',
    'a.yaml',
    pod(
      'name: kube-apiserver\n    command: [/go-runner]\n    args:\n    - --log-file=/a.log\n    - /usr/local/bin/kube-apiserver\n    - --insecure-port=0',
    ),
    ['10 --insecure-port kube-apiserver'],
  ],
  [
    'hyperkube',
    'a.yaml',
    pod('image: example.com/hyperkube:v1\n    command: [/hyperkube, kube-apiserver]\n    args: [--insecure-port=0]'),
    ['7 --insecure-port kube-apiserver'],
  ],
  [
    'a shell command in a pod',
    'a.yaml',
    pod(
      'command:\n    - sh\n    - -c\n    - |\n      # kube-apiserver --cloud-provider=aws\n      exec kube-apiserver \\\n        --insecure-port 0',
    ),
    ['11 --insecure-port kube-apiserver'],
  ],
  [
    "another program's flags and gates",
    'a.yaml',
    pod('image: example.com/autoscaler:v1\n    args: [--cloud-provider=aws, --port=1, --feature-gates=OldGate=true]'),
    ['6 OldGate autoscaler'],
  ],
  [
    "a chart's gates",
    'values.yaml',
    'image:\n  repository: example.com/cert-manager-controller\nfeatureGates: OldGate=true\n',
    ['3 OldGate cert-manager-controller'],
  ],
  ["a chart's own scheduler", 'values.yaml', 'scheduler:\n  extraArgs: {port: 1, cloud-provider: aws}\n', []],
  [
    'gates as name and enabled',
    'values.yaml',
    'controllerManager:\n  featureGates:\n  - name: OldGate\n    enabled: true\n',
    ['3 OldGate'],
  ],
  [
    'gates in an environment variable',
    'a.yaml',
    pod('env:\n    - name: FEATURE_GATES\n      value: OldGate=true'),
    ['7 OldGate'],
  ],
  [
    'a JSON patch',
    'a.yaml',
    '- op: add\n  path: /spec/containers/0/args/-\n  value: --feature-gates=OldGate=true\n',
    ['3 OldGate'],
  ],
  ["Argo CD's sync option", 'a.yaml', 'syncOptions:\n- OldGate=true\nOldGate: true\n', []],
  [
    'kOps',
    'a.yaml',
    'apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  cloudProvider: aws\n  kubeAPIServer:\n    insecurePort: 0\n  masterKubelet:\n    featureGates: {OldGate: "true"}\n',
    ['6 --insecure-port kube-apiserver', '8 OldGate kubelet'],
  ],
  [
    'Talos',
    'a.yaml',
    'version: v1alpha1\nmachine:\n  kubelet:\n    extraConfig:\n      featureGates: {OldGate: true}\ncluster:\n  apiServer:\n    image: example.com/custom:1\n    extraArgs: {cloud-provider: external}\n',
    ['5 OldGate kubelet', '9 --cloud-provider kube-apiserver'],
  ],
  [
    'k3s',
    'config.yaml',
    'kube-apiserver-arg:\n- insecure-port=0\nkubelet-arg: "feature-gates=OldGate=true"\n',
    ['2 --insecure-port kube-apiserver', '3 OldGate kubelet'],
  ],
  [
    'RKE',
    'cluster.yml',
    'services:\n  kube-api:\n    extra_args:\n      insecure_port: 0\n',
    ['4 --insecure-port kube-apiserver'],
  ],
  [
    'Kubespray',
    'all.yml',
    'kube_feature_gates: [OldGate=true]\nkubelet_custom_flags:\n- "--network-plugin=cni"\nkube_kubeadm_apiserver_extra_args:\n  cloud-provider: external\nkube_controller_feature_gates:\n- OldGate=true\nkube_kubeadm_controller_extra_args: {cloud-provider: external}\n',
    [
      '1 OldGate every component',
      '3 --network-plugin kubelet',
      '5 --cloud-provider kube-apiserver',
      '7 OldGate kube-controller-manager',
    ],
  ],
  [
    'an INI inventory',
    'hosts',
    '[all:vars]\nkubelet_feature_gates=["A=true", "OldGate=true"]\n',
    ['2 OldGate kubelet'],
  ],
  [
    'an anchor',
    'a.yaml',
    `common: &args {insecure-port: "0", cloud-provider: aws}\n${kubeadm}apiServer:\n  extraArgs:\n    <<: *args\n    cloud-provider: gce\n`,
    ['7 --cloud-provider kube-apiserver', '1 --insecure-port kube-apiserver'],
  ],
  [
    'a systemd unit',
    'node.service',
    '[Service]\nExecStartPre=-/usr/bin/other --container-runtime=x\nExecStart=/usr/bin/kubelet \\\n# --network-plugin=cni \\\n  --container-runtime-endpoint=x \\\n  --container-runtime remote\n',
    ['6 --container-runtime kubelet'],
  ],
  [
    'a drop-in',
    '10-extra.conf',
    '[Service]\nEnvironment="KUBELET_EXTRA_ARGS=--network-plugin=cni --feature-gates=OldGate=true"\n',
    ['2 --network-plugin kubelet', '2 OldGate kubelet'],
  ],
  [
    'an environment file',
    'flags.env',
    'KUBELET_KUBEADM_ARGS="--v=2\n  --container-runtime=remote" # --network-plugin=cni\nKUBE_API_ARGS=--insecure-port=0\n',
    ['2 --container-runtime kubelet', '3 --insecure-port kube-apiserver'],
  ],
  [
    'a file named after its program',
    'etc/default/kubelet',
    'DAEMON_ARGS="--network-plugin=cni"\n',
    ['1 --network-plugin kubelet'],
  ],
  [
    'a file that cloud-init writes',
    'a.yaml',
    'write_files:\n- path: /etc/default/kubelet\n  content: |\n    ARGS=--network-plugin=cni\n',
    ['4 --network-plugin kubelet'],
  ],
  [
    'arguments that are passed on',
    'a.sh',
    "/etc/eks/bootstrap.sh c --container-runtime containerd --kubelet-extra-args '--v=2 --network-plugin=cni'\nk3s server --kube-apiserver-arg=insecure-port=0\n",
    ['1 --network-plugin kubelet', '2 --insecure-port kube-apiserver'],
  ],
  [
    'other commands',
    'a.sh',
    'sudo minikube start --container-runtime=docker --feature-gates=OldGate=true\nsystemctl stop kubelet && crictl --network-plugin x\n',
    ['1 OldGate every component'],
  ],
  [
    'a here-document',
    'a.sh',
    'set -e\ncat > config <<EOF\nkind: KubeletConfiguration\nfeatureGates:\n  OldGate: true\nEOF\n',
    ['5 OldGate kubelet'],
  ],
  [
    'a flag that can only be one program’s',
    'a.env',
    'ARGS="--port=1 --pod-infra-container-image=x"\n',
    ['1 --pod-infra-container-image'],
  ],
  [
    'comments and longer names',
    'a.yaml',
    'kind: KubeletConfiguration\nfeatureGates:\n  # OldGate: true\n  OldGateTwo: true # OldGate=true\n  MyOldGate: true\n',
    [],
  ],
];

describe('gates and flags', () => {
  it.each(cases)('reads %s', async (_, file, text, expected) => {
    expect(await found(text, triggers, file)).toEqual(expected);
  });

  it.each(cases)('reads %s with CRLF', async (_, file, text, expected) => {
    expect(await found(text.replaceAll('\n', '\r\n'), triggers, file)).toEqual(expected);
  });

  it.each(cases.filter(([, file]) => !file.endsWith('kubelet')))(
    'reads %s from a pipe',
    async (_, __, text, expected) => {
      expect(await found(text, triggers)).toEqual(expected);
    },
  );

  it.each([
    ['true', 1],
    ['"True"', 1],
    ['yes', 1],
    ['false', 0],
    ['{{ .Values.evented }}', 0],
  ])('takes %s as %i match of a gate that must be on', async (value, count) => {
    const text = `kind: KubeletConfiguration\nfeatureGates:\n  EventedPLEG: ${value}\n`;
    expect(await found(text, [gate('EventedPLEG', { value: 'true' })])).toHaveLength(count);
  });
});
