reviewed:
  - { first: 0.4.0, last: 0.4.2 }

advisories:
  - id: kueue-613
    title: Workloads outside a namespace's LimitRange are not admitted
    topic: validation
    in: { 0.4.0: 613 }
    body: |
      **Affects** namespaces with a LimitRange: Kueue now checks a workload against it before admission.

      **Do** look for queued jobs whose requests break those limits.

  - id: kueue-689
    title: Evicted workloads requeue at the back; preempted ones hold quota longer
    topic: defaults
    in: { 0.4.0: [689, 692] }
    body: |
      **Affects** users of the pods-ready timeout, whose evicted workloads lose their place in the queue, and of
      preemption, where a victim counts as admitted until its job is inactive.

      **Do** expect longer waits in both cases.
