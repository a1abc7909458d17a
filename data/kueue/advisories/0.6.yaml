reviewed:
  - { first: 0.6.0, last: 0.6.3 }

advisories:
  - id: kueue-1351
    title: ProvisioningRequests are recreated, which can evict running jobs
    in: { 0.6.0: 1351 }
    body: |
      **Affects** clusters with `ProvisioningACC` on. Kueue replaces the existing requests, and long jobs that rely on
      them may be evicted.

      **Do** let those jobs finish first, or accept a restart.
    names:
      - { gate: ProvisioningACC, value: true }

  - id: kueue-1525
    title: A ClusterQueue with a borrowing limit needs a cohort
    topic: validation
    in: { 0.6.0: 1525 }
    body: |
      **Affects** ClusterQueues that set `borrowingLimit` and have no cohort: they fail validation.

      **Do** drop the limit, or name a cohort.

  - id: kueue-1598
    title: Leader election is on unless you turn it off
    topic: defaults
    in: { 0.6.0: 1598 }
    body: |
      **Affects** configurations with no `leaderElection` section.

      **Do** nothing in most cases; set the section explicitly to run without an election.

  - id: kueue-1342
    kind: known-issue
    title: Plain pods managed by Kueue never finish terminating
    affects: '0.5.0'
    fixedIn: [0.5.1]
    in: { 0.5.1: 1342, 0.6.0: 1342 }
    body: |
      **Affects** users of the pod integration: a finalizer keeps deleted pods around.

      **Do** go to 0.5.1 or later.
    inferred: 'The range is inferred: the pod integration is new in 0.5.0.'

dismissed:
  1299: A new optional field.
  1313: A new opt-in feature.
  1589: Only adds workers.
  1832: Only saves API calls.
