name: kueue
title: Kueue
repo: kubernetes-sigs/kueue
changelog: CHANGELOG/CHANGELOG-{minor}.md
hops: direct
stops:
  - { from: 0.16, through: 0.19, advisory: kueue-stop-for-v1beta2 }
runsAs: { image: kueue/kueue }
