# From the changelogs' security sections, and from the project's CVE feed and announcements for those that the changelogs at hand omit.
# Only faults in Kubernetes' own components that a release fixes. The newest were announced in September 2026.
- id: CVE-2021-25735
  title: Node updates can slip past a validating webhook
  rating: Medium
  affects: '<1.18.18 || >=1.19.0 <1.19.10 || >=1.20.0 <1.20.6'
  fixedIn: [1.18.18, 1.19.10, 1.20.6, 1.21.0]
  link: https://github.com/kubernetes/kubernetes/issues/100096
- id: CVE-2021-25736
  title: A process on a Windows node can receive a load balancer's traffic
  rating: Medium
  affects: '<1.18.18 || >=1.19.0 <1.19.10 || >=1.20.0 <1.20.6'
  fixedIn: [1.18.18, 1.19.10, 1.20.6, 1.21.0]
  link: https://github.com/kubernetes/kubernetes/pull/99958
- id: CVE-2021-25737
  title: An EndpointSlice can send traffic to link-local or loopback addresses
  rating: Low
  affects: '>=1.16.0 <1.18.19 || >=1.19.0 <1.19.11 || >=1.20.0 <1.20.7 || >=1.21.0 <1.21.1'
  fixedIn: [1.18.19, 1.19.11, 1.20.7, 1.21.1]
  link: https://github.com/kubernetes/kubernetes/issues/102106
- id: CVE-2021-25741
  title: A subPath mount can be swapped to reach the host's files
  rating: High
  affects: '<1.19.15 || >=1.20.0 <1.20.11 || >=1.21.0 <1.21.5 || >=1.22.0 <1.22.2'
  fixedIn: [1.19.15, 1.20.11, 1.21.5, 1.22.2]
  link: https://github.com/kubernetes/kubernetes/issues/104980
- id: CVE-2021-25749
  title: Windows pods can run as administrator despite runAsNonRoot
  rating: Low
  affects: '>=1.20.0 <1.22.14 || >=1.23.0 <1.23.11 || >=1.24.0 <1.24.5'
  fixedIn: [1.22.14, 1.23.11, 1.24.5, 1.25.0]
  link: https://github.com/kubernetes/kubernetes/issues/112192
- id: CVE-2022-3162
  title: Listing one custom resource can expose others of its API group
  rating: Medium
  affects: '<1.22.16 || >=1.23.0 <1.23.14 || >=1.24.0 <1.24.8 || >=1.25.0 <1.25.4'
  fixedIn: [1.22.16, 1.23.14, 1.24.8, 1.25.4]
  link: https://github.com/kubernetes/kubernetes/issues/113756
- id: CVE-2022-3172
  title: An aggregated API can redirect clients and capture their credentials
  rating: Medium
  affects: '<1.22.14 || >=1.23.0 <1.23.11 || >=1.24.0 <1.24.5 || >=1.25.0 <1.25.1'
  fixedIn: [1.22.14, 1.23.11, 1.24.5, 1.25.1]
  link: https://github.com/kubernetes/kubernetes/issues/112513
- id: CVE-2022-3294
  title: An edited Node can steer the API server's proxy into its own network
  rating: Medium
  affects: '<1.22.16 || >=1.23.0 <1.23.14 || >=1.24.0 <1.24.8 || >=1.25.0 <1.25.4'
  fixedIn: [1.22.16, 1.23.14, 1.24.8, 1.25.4]
  link: https://github.com/kubernetes/kubernetes/issues/113757
- id: CVE-2023-2431
  title: An empty localhost seccomp profile lets a pod run unconfined
  rating: Low
  affects: '<1.24.14 || >=1.25.0 <1.25.10 || >=1.26.0 <1.26.5 || >=1.27.0 <1.27.2'
  fixedIn: [1.24.14, 1.25.10, 1.26.5, 1.27.2]
  link: https://github.com/kubernetes/kubernetes/issues/118690
- id: CVE-2023-2727
  title: Ephemeral containers escape the ImagePolicyWebhook
  rating: Medium
  affects: '<1.24.15 || >=1.25.0 <1.25.11 || >=1.26.0 <1.26.6 || >=1.27.0 <1.27.3'
  fixedIn: [1.24.15, 1.25.11, 1.26.6, 1.27.3]
  link: https://github.com/kubernetes/kubernetes/issues/118640
- id: CVE-2023-2728
  title: Ephemeral containers escape a service account's mountable secrets list
  rating: Medium
  affects: '<1.24.15 || >=1.25.0 <1.25.11 || >=1.26.0 <1.26.6 || >=1.27.0 <1.27.3'
  fixedIn: [1.24.15, 1.25.11, 1.26.6, 1.27.3]
  link: https://github.com/kubernetes/kubernetes/issues/118640
- id: CVE-2023-3676
  title: Whoever can create pods can become administrator of a Windows node
  rating: High
  affects: '<1.24.17 || >=1.25.0 <1.25.13 || >=1.26.0 <1.26.8 || >=1.27.0 <1.27.5 || >=1.28.0 <1.28.1'
  fixedIn: [1.24.17, 1.25.13, 1.26.8, 1.27.5, 1.28.1]
  link: https://github.com/kubernetes/kubernetes/issues/119339
- id: CVE-2023-3955
  title: A second way for pod creators to become administrator of a Windows node
  rating: High
  affects: '<1.24.17 || >=1.25.0 <1.25.13 || >=1.26.0 <1.26.8 || >=1.27.0 <1.27.5 || >=1.28.0 <1.28.1'
  fixedIn: [1.24.17, 1.25.13, 1.26.8, 1.27.5, 1.28.1]
  link: https://github.com/kubernetes/kubernetes/issues/119595
- id: CVE-2023-5528
  title: In-tree volumes let a user become administrator of a Windows node
  rating: High
  affects: '>=1.8.0 <1.25.16 || >=1.26.0 <1.26.11 || >=1.27.0 <1.27.8 || >=1.28.0 <1.28.4'
  fixedIn: [1.25.16, 1.26.11, 1.27.8, 1.28.4]
  link: https://github.com/kubernetes/kubernetes/issues/121879
- id: CVE-2024-3177
  title: envFrom escapes a service account's mountable secrets list
  rating: Low
  affects: '<1.27.13 || >=1.28.0 <1.28.9 || >=1.29.0 <1.29.4'
  fixedIn: [1.27.13, 1.28.9, 1.29.4]
  link: https://github.com/kubernetes/kubernetes/issues/124336
- id: CVE-2024-5321
  title: Any user of a Windows node can read or change containers' logs
  rating: Medium
  affects: '<1.27.16 || >=1.28.0 <1.28.12 || >=1.29.0 <1.29.7 || >=1.30.0 <1.30.3'
  fixedIn: [1.27.16, 1.28.12, 1.29.7, 1.30.3]
  link: https://github.com/kubernetes/kubernetes/issues/126161
- id: CVE-2024-9042
  title: A node log query can run commands on a Windows node
  rating: Medium
  affects: '<1.29.13 || >=1.30.0 <1.30.9 || >=1.31.0 <1.31.5 || >=1.32.0 <1.32.1'
  fixedIn: [1.29.13, 1.30.9, 1.31.5, 1.32.1]
  link: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.32.md#v1321
- id: CVE-2024-10220
  title: A gitRepo volume can run commands outside the container
  rating: High
  affects: '<1.28.12 || >=1.29.0 <1.29.7 || >=1.30.0 <1.30.3'
  fixedIn: [1.28.12, 1.29.7, 1.30.3]
  link: https://github.com/kubernetes/kubernetes/issues/128885
- id: CVE-2025-0426
  title: Checkpoint requests to the kubelet's read-only port can fill the disk
  rating: Medium
  affects: '>=1.30.0 <1.30.10 || >=1.31.0 <1.31.6 || >=1.32.0 <1.32.2'
  fixedIn: [1.29.14, 1.30.10, 1.31.6, 1.32.2]
  link: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.32.md#v1322
- id: CVE-2025-4563
  title: A node can claim DRA devices through mirror pods, unauthorized
  rating: Low
  affects: '>=1.32.0 <1.32.6 || >=1.33.0 <1.33.2'
  fixedIn: [1.32.6, 1.33.2]
  link: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.33.md#v1332
- id: CVE-2025-5187
  title: A node can have its own Node object deleted through an owner reference
  rating: Medium
  affects: '>=1.31.0 <1.31.12 || >=1.32.0 <1.32.8 || >=1.33.0 <1.33.4'
  fixedIn: [1.31.12, 1.32.8, 1.33.4]
  link: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.33.md#v1334
- id: CVE-2025-13281
  title: In-tree Portworx volumes can steer the controller manager's requests
  rating: Medium
  affects: '<1.32.10 || >=1.33.0 <1.33.6 || >=1.34.0 <1.34.2'
  fixedIn: [1.32.10, 1.33.6, 1.34.2]
  link: https://github.com/kubernetes/kubernetes/issues/135525
- id: CVE-2026-2270
  title: An edited ControllerRevision can create a pod in another namespace
  rating: Medium
  affects: '<1.34.12 || >=1.35.0 <1.35.9 || >=1.36.0 <1.36.5 || >=1.37.0 <1.37.1'
  fixedIn: [1.34.12, 1.35.9, 1.36.5, 1.37.1]
  link: https://github.com/kubernetes/kubernetes/issues/142097
- id: CVE-2026-76654
  title: A subPath link can make a Windows node reveal its NTLM hash
  rating: Medium
  affects: '<1.34.12 || >=1.35.0 <1.35.9 || >=1.36.0 <1.36.5 || >=1.37.0 <1.37.1'
  fixedIn: [1.34.12, 1.35.9, 1.36.5, 1.37.1]
  link: https://github.com/kubernetes/kubernetes/issues/142098
