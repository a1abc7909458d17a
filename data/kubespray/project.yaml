name: kubespray
title: Kubespray
repo: kubernetes-sigs/kubespray
hops: each-minor
bundles: { project: kubernetes, variable: kube_version }
