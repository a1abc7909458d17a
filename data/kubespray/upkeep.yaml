# How `npm run catalog:update` reads a release of 2.29 or later; see docs/upkeep.md.
requires:
  - name: ansible-core
    file: playbooks/ansible_version.yml
    pattern: 'minimal_ansible_version: (\S+)\s+maximal_ansible_version: (\S+)'
    range: '>=$1 <$2'
ansibleDefaults:
  files:
    - roles/container-engine/docker/defaults/main.yml
    - roles/kubernetes-apps/argocd/defaults/main.yml
    - roles/kubespray_defaults/defaults/**/*.yml
    - roles/kubespray_defaults/vars/**/*.yml
  bundled: { minors: 3, minor: kube_major_version, nextMinor: kube_major_next_version }
  components:
    etcd: etcd_version
    containerd: containerd_version
    cri-o: crio_version
    docker: docker_version
    runc: runc_version
    nerdctl: nerdctl_version
    crictl: crictl_version
    cni-plugins: cni_version
    calico: calico_version
    cilium: cilium_version
    flannel: flannel_version
    kube-ovn: kube_ovn_version
    kube-router: kube_router_version
    multus: multus_version
    kube-vip: kube_vip_image_tag
    coredns: coredns_version
    nodelocaldns: nodelocaldns_version
    ingress-nginx: ingress_nginx_version
    cert-manager: cert_manager_version
    helm: helm_version
    metallb: metallb_version
    metrics-server: metrics_server_version
    argocd: argocd_version
distributions:
  file: README.md
  heading: Supported Linux Distributions
  # One name across releases, or a new spelling would look like a dropped distribution.
  renames:
    Flatcar Container Linux by Kinvolk: Flatcar Container Linux
    CentOS Stream / RHEL: CentOS/RHEL
    Bullseye: 11
    Bookworm: 12
    Trixie: 13
variables:
  definedIn: ['roles/**/defaults/**', 'inventory/sample/**']
  usedIn: ['roles/**', 'playbooks/**', 'extra_playbooks/**', 'library/**', 'plugins/**', '*.yml']
  refused: { file: roles/validate_inventory/tasks/main.yml, list: removed_vars }
byHand:
  - A renamed variable shows as gone. Move it to an entry of its own with its "replacement".
  - Once every release up to today is in, set "asOf" in project.yaml, and "final" on minors that get no more patches.
