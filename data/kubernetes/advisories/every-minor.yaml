advisories:
  - id: k8s-upgrade-order
    kind: requirement
    title: 'Upgrade in order: a kubelet must never be newer than any kube-apiserver'
    everyMinor: true
    body: |
      **Affects** every minor upgrade. A component that is ahead of an API server can use what that server does not
      have, and fail.

      **Do** each hop in this order, skipping no minor:

      1. Every kube-apiserver.
      2. kube-controller-manager, kube-scheduler and cloud-controller-manager, in any order.
      3. The kubelets and kube-proxy.

      With several control-plane nodes, finish all API servers before the first kubelet, even on those nodes. Check
      beforehand that admission webhooks can handle the new version's resources and fields.
    links:
      - https://kubernetes.io/releases/version-skew-policy/#supported-component-upgrade-order

  - id: k8s-drain-nodes
    kind: requirement
    title: Before a kubelet's minor upgrade, drain its node
    everyMinor: true
    body: |
      **Affects** every node. Moving a kubelet to another minor under running pods is unsupported, and can restart
      their containers.

      **Do** drain the node, upgrade its kubelet, then let pods back:

      ```sh
      kubectl drain NODE --ignore-daemonsets
      # upgrade and restart the kubelet
      kubectl uncordon NODE
      ```
    links:
      - https://kubernetes.io/releases/version-skew-policy/#kubelet-1

  - id: k8s-version-skew
    kind: requirement
    title: Keep nodes, controllers and kubectl within the supported skew
    everyMinor: true
    body: |
      **Affects** clusters whose parts are upgraded at different times. These limits hold at every hop:

      - API servers: at most one minor apart.
      - Controller managers and the scheduler: at most one minor behind the API servers.
      - The kubelet and kube-proxy: at most three minors behind, or two if they are older than 1.25.
      - kubectl: within one minor, either way.

      **Do** upgrade whatever would fall outside them before the next hop. Upstream also advises starting from the
      newest patch of your current minor.
    links:
      - https://kubernetes.io/releases/version-skew-policy/#supported-version-skew
