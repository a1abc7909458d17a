# From the CRDs at each tag, and from the notes for the visibility API and for 0.20.
# The Topology CRD of 0.11.0 to 0.11.2 also listed v1beta1 by mistake; that version only became usable in 0.14.0.
- { api: kueue.x-k8s.io/v1alpha1, kind: MultiKueueCluster, removed: 0.9.0, replacement: kueue.x-k8s.io/v1beta1, link: https://github.com/kubernetes-sigs/kueue/releases/tag/v0.9.0 }
- { api: kueue.x-k8s.io/v1alpha1, kind: MultiKueueConfig, removed: 0.9.0, replacement: kueue.x-k8s.io/v1beta1, link: https://github.com/kubernetes-sigs/kueue/releases/tag/v0.9.0 }
- { api: kueue.x-k8s.io/v1alpha1, kind: Cohort, removed: 0.13.0, replacement: kueue.x-k8s.io/v1beta1, link: https://github.com/kubernetes-sigs/kueue/releases/tag/v0.13.0 }
- { api: kueue.x-k8s.io/v1alpha1, kind: Topology, removed: 0.14.0, replacement: kueue.x-k8s.io/v1beta1, link: https://github.com/kubernetes-sigs/kueue/releases/tag/v0.14.0 }
- { api: visibility.kueue.x-k8s.io/v1alpha1, kind: PendingWorkloadsSummary, deprecated: 0.9.0, removed: 0.10.0, replacement: visibility.kueue.x-k8s.io/v1beta1, link: https://github.com/kubernetes-sigs/kueue/pull/3499 }
- { api: kueue.x-k8s.io/v1beta1, kind: AdmissionCheck, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: ClusterQueue, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: Cohort, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: LocalQueue, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: MultiKueueCluster, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: MultiKueueConfig, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: ProvisioningRequestConfig, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: ResourceFlavor, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: Topology, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: Workload, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
- { api: kueue.x-k8s.io/v1beta1, kind: WorkloadPriorityClass, deprecated: 0.16.0, removed: 0.20.0, replacement: kueue.x-k8s.io/v1beta2, link: https://github.com/kubernetes-sigs/kueue/pull/14558 }
