apiVersion: v1
kind: Node
metadata: { name: old }
status: { nodeInfo: { kubeletVersion: v1.31.2-eks-1 } }
---
apiVersion: v1
kind: Pod
metadata: { name: kube-apiserver-one, namespace: kube-system }
spec:
  containers:
    - name: kube-apiserver
      image: example.com/kube-apiserver:v1
      command: [kube-apiserver, --old-flag=hunter2]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: konnectivity-agent, namespace: kube-system }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec:
      containers: [{ name: agent, image: example.com/agent }]
---
apiVersion: v1
kind: ConfigMap
metadata: { name: kubeadm-config, namespace: kube-system }
data:
  ClusterConfiguration: |
    apiVersion: kubeadm.k8s.io/v1beta4
    kind: ClusterConfiguration
    scheduler:
      extraArgs:
        - { name: feature-gates, value: OldGate=true }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: kubelet-config, namespace: kube-system }
data:
  kubelet: |
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    featureGates:
      OldGate: false
---
apiVersion: v1
kind: Namespace
metadata: { name: batch }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: queueing, namespace: batch, labels: { control-plane: controller-manager } }
spec:
  selector: { matchLabels: { app: queueing } }
  template:
    metadata: { labels: { app: queueing } }
    spec:
      containers:
        - name: manager
          image: mirror.example.com:5000/kueue/kueue:v0.17.4@sha256:0000000000000000000000000000000000000000000000000000000000000000
          command: [/manager]
          args: [--feature-gates=OldGate=true]
      volumes:
        - { name: config, configMap: { name: queueing-config } }
        - { name: certificate, secret: { secretName: queueing-certificate } }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: queueing-config, namespace: batch }
data:
  config.yaml: |
    apiVersion: config.kueue.x-k8s.io/v1beta1
    kind: Configuration
    waitForPodsReady:
      enable: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: queues.example.com }
spec:
  group: example.com
  scope: Cluster
  names: { kind: Queue, plural: queues }
  versions:
    - { name: v1beta1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
    - { name: v1, served: true, storage: false, schema: { openAPIV3Schema: { type: object } } }
