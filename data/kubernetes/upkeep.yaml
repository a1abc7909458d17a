# How `npm run catalog:update` reads a release; see docs/upkeep.md.
gates:
  # Some lists give the Go constant rather than the gate's name.
  renames: { CPUCFSQuotaPeriod: CustomCPUCFSQuotaPeriod, RuntimeClassInImageCriAPI: RuntimeClassInImageCriApi }
  # client-go's gates, which every component accepts and the list omits.
  unlisted:
    - AtomicFIFO
    - ClientsAllowCARotation
    - ClientsAllowCBOR
    - ClientsAllowTLSCacheGC
    - ClientsPreferCBOR
    - InformerResourceVersion
    - InOrderInformers
    - InOrderInformersBatchProcess
    - UnlockWhileProcessingFIFO
    - WatchListClient
goApis:
  packages: [staging/src/k8s.io/api/*/v*]
  # Not objects that users store, or bodies that the server still accepts in their old version.
  skipKinds: [AdmissionReview, APIGroupDiscovery, EphemeralContainers, Eviction, JobTemplate, PodStatusResult]
cves: true
byHand:
  - No file lists flags. For a new minor, compare the components' --help with the minor before, and edit flags.yaml.
  - For a new minor, check client-go's gates (known_features.go) and the kubeadm and scheduler configuration versions.
  - Once every release up to today is in, set "asOf" in project.yaml, and each minor's "endOfLife" and "final".
