reviewed:
  - first: 2.20.0
    last: 2.20.0
    source: excerpt
    remark: Rests on an excerpt of the notes, the removals in the release proposal, and the tag's commit subjects and defaults. The published notes were not read whole. Variables that 2.20.0 dropped are not listed.

advisories:
  - id: kubespray-sample-inventory
    kind: requirement
    title: Inventory copied from an older sample overrides the new defaults
    everyMinor: true
    body: |
      **Affects** every hop. Each release is tested with its own default versions, and whatever your inventory pins or copied from an earlier sample still wins over them.

      **Do** check out each hop's tag in turn, install its requirements, and carry the sample's changes into your inventory. Raise or delete pinned versions.

      ```sh
      git diff OLD_TAG NEW_TAG -- inventory/sample
      pip install -U -r requirements.txt
      ```
    links:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md

  - id: kubespray-8925
    kind: requirement
    title: The playbooks refuse Ansible 2.9 and 2.10
    in: {2.20.0: 8925}
    body: |
      **Affects** control hosts with Ansible older than ansible-core 2.11: the version check stops the run.

      **Do** build a new virtual environment from this tag.

      ```sh
      pip install -U -r requirements.txt
      ```

  - id: kubespray-registry-k8s-io
    title: Kubernetes images now come from registry.k8s.io
    in: {2.20.0: []}
    body: |
      **Affects** sites whose firewall, proxy or registry mirror only knows `k8s.gcr.io`, the earlier default of `kube_image_repo`.

      **Do** allow or mirror `registry.k8s.io` before the run.
    links:
      - https://github.com/kubernetes-sigs/kubespray/commit/bb530da5c

  - id: kubespray-cri-dockerd
    title: Docker nodes always run through cri-dockerd
    in: {2.20.0: []}
    body: |
      **Affects** clusters with `container_manager: docker`, whatever their Kubernetes version: the kubelet talks to cri-dockerd in place of dockershim.

      **Do** make the cri-dockerd download reachable (`cri_dockerd_download_url` offline), and try one node first.
    links:
      - https://github.com/kubernetes-sigs/kubespray/compare/v2.19.0...v2.20.0
    names:
      - variable: container_manager
        value: docker
        source: https://github.com/kubernetes-sigs/kubespray/blob/v2.20.0/roles/kubespray-defaults/defaults/main.yaml

  - id: kubespray-9055
    title: Calico's default block size changes, which an existing pool rejects
    in: {2.20.0: 9055}
    body: |
      **Affects** Calico clusters whose IP pool was made with the old defaults. `calico_pool_blocksize` is now 26 and `calico_pool_blocksize_ipv6` 122, and a pool's block size cannot be changed.

      **Do** set both variables to what the cluster's pools have.

      ```sh
      calicoctl.sh get ippool -o yaml | grep blockSize
      ```
    links:
      - https://github.com/kubernetes-sigs/kubespray/pull/10516

  - id: kubespray-9238
    title: The kubelet stops asking the API server to authorize requests
    topic: defaults
    in: {2.20.0: 9238}
    body: |
      **Affects** inventories that leave `kubelet_authorization_mode_webhook` unset: it defaults to false in 2.20 only.

      **Do** set it to true to keep authorization on the kubelet's API.

  - id: kubespray-9358
    kind: known-issue
    title: calico-kube-controllers is not deployed with the kdd datastore
    required: false
    affects: '>=2.20.0 <2.21.0'
    fixedIn: [2.21.0]
    in: {2.21.0: 9358}
    body: |
      **Affects** Calico with `calico_datastore: kdd`: the playbook skips the controller, so it is neither installed nor updated.

      **Do** go on to 2.21.0. The fix is also on the release-2.20 branch, in no tag.

dismissed:
  8957: Mends a proxy pattern for RHEL subscriptions.
  8966: Only concerns the reset playbook.
  9049: Drops an argument that broke etcd on arm64.
