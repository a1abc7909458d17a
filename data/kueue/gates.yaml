# Read from the code at each tag up to 0.18.6 and 0.19.2, from upstream's list for 0.20.0, and from the notes of later patches.
AdmissionCheckValidationRules:
  0.9.0: deprecated off
  0.12.0: absent
AdmissionFairSharing:
  0.12.0: alpha off
  0.15.0: beta on
AdmissionFairSharingAnchorAtQuotaReservation:
  0.20.0: beta on
AdmissionGatedBy:
  0.17.0: alpha off
  0.19.0: beta on
AssignQueueLabelsForPods:
  0.17.0: beta on
CleanupProvisioningRequestsOnEviction:
  0.17.7: beta on
  0.18.0: absent
  0.18.3: beta on
ConcurrentAdmission:
  0.18.0: alpha off
ConfigurablePreemptions:
  0.20.0: alpha off
ConfigurableResourceTransformations:
  0.9.0: alpha off
  0.10.0: beta on
  0.14.0: ga on locked
  0.16.0: absent
CustomMetricLabels:
  0.17.0: alpha off
DeferRayServiceFinalizationForRedisCleanup:
  0.17.7: beta on
  0.18.0: absent
  0.18.3: beta on
  0.20.0: deprecated off
DeploymentJobUIDLabel:
  0.18.10: alpha off
  0.19.0: absent
  0.19.6: alpha off
  0.20.0: beta on
DisableMetricsAccessControl:
  0.20.6: { state: alpha off, inferred: The 0.20.6 notes show that AllAlpha turns it on. The 0.20.0 list lacks it so it came in one of 0.20.1 to 0.20.6. }
DisableWaitForPodsReady:
  0.19.0: alpha off
DRAExtendedResources:
  0.17.0: alpha off
  0.18.0: deprecated off locked
  0.19.0: absent
DynamicQuotaOrchestration:
  0.20.0: alpha off
DynamicResourceAllocation:
  0.14.0: alpha off
  0.18.0: deprecated off locked
  0.19.0: absent
ElasticJobsViaWorkloadSlices:
  0.13.0: alpha off
  0.18.0: beta on
ElasticJobsViaWorkloadSlicesFlavorChangeFromZero:
  0.20.0: alpha off
ElasticJobsViaWorkloadSlicesForProvisioningRequests:
  0.20.0: alpha off
ElasticJobsViaWorkloadSlicesWithPartialReplicaScaleUp:
  0.20.0: alpha off
ElasticJobsViaWorkloadSlicesWithTAS:
  0.17.0: alpha off
EnforceProvisioningPodTemplateContents:
  0.18.10: alpha off
  0.19.0: absent
  0.19.6: alpha off
  0.20.0: beta on
ExposeFlavorsInLocalQueue:
  0.9.0: beta on
  0.15.0: absent
FailureRecoveryPolicy:
  0.15.0: alpha off
FairSharingPreemptWithinNominal:
  0.15.6: beta on
  0.16.0: absent
  0.16.3: beta on
FairSharingPrioritizeNonBorrowing:
  0.15.5: beta on
  0.16.0: absent
  0.16.2: beta on
FairSharingReevaluatePreemptionCandidates:
  0.18.7: alpha off
  0.19.0: absent
  0.19.3: alpha off
FairSharingRefill:
  0.20.0: alpha off
FastQuotaReleaseInPodIntegration:
  0.17.0: alpha off
FinalizeTerminatingPodGroups:
  0.20.0: beta on
FinishOrphanedWorkloads:
  0.16.6: beta on
  0.16.8: alpha off
  0.17.0: absent
  0.17.1: beta on
  0.17.3: alpha off
  0.18.0: beta on
FlavorFungibility:
  0.5.0: beta on
FlavorFungibilityImplicitPreferenceDefault:
  0.13.0: alpha off
  0.15.0: deprecated off
  0.16.0: absent
  0.16.4: deprecated off
  0.17.0: absent
FlavorFungibilityPreserveScanProgress:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
HierarchicalCohorts:
  0.11.4: beta on
  0.17.0: ga on locked
  0.20.0: absent
HighMaxParallelismWithinReconcile:
  0.18.11: { state: alpha off, inferred: The note gives no stage or default. The 0.20.0 note says that it is on by default in that minor. }
  0.19.0: absent
  0.19.7: { state: alpha off, inferred: The note gives no stage or default. The 0.20.0 note says that it is on by default in that minor. }
  0.20.0: beta on
KeepQuotaForProvReqRetry:
  0.9.0: deprecated off
  0.12.0: absent
KueueDRADeviceFeasibility:
  0.20.0: alpha off
KueueDRAIntegration:
  0.18.0: beta on
KueueDRAIntegrationConsumableCapacity:
  0.19.0: alpha off
KueueDRAIntegrationDeviceTaints:
  0.20.0: alpha off
KueueDRAIntegrationExtendedResource:
  0.18.0: alpha off
  0.19.0: beta on
KueueDRAIntegrationPartitionableDevices:
  0.18.0: alpha off
  0.19.0: beta on
KueueDRAIntegrationPrioritizedList:
  0.20.0: alpha off
KueueDRARejectWorkloadsWhenDRADisabled:
  0.18.0: beta on
LendingLimit:
  0.6.0: alpha off
  0.9.0: beta on
  0.17.0: ga on locked
  0.19.0: absent
LocalQueueDefaulting:
  0.10.0: alpha off
  0.12.0: beta on
  0.17.0: ga on locked
  0.19.0: absent
LocalQueueMetrics:
  0.10.0: alpha off
  0.17.0: beta on
LWSImmutableGroupSize:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
ManagedJobsNamespaceSelector:
  0.10.0: beta on
  0.13.0: ga on locked
  0.15.0: absent
ManagedJobsNamespaceSelectorAlwaysRespected:
  0.13.0: alpha off
  0.15.0: beta on
  0.19.0: ga on locked
MetricForWorkloadCreationLatency:
  0.18.0: beta on
MetricsForCohorts:
  0.18.0: beta on
MultiKueue:
  0.6.0: alpha off
  0.9.0: beta on
MultiKueueAdaptersForCustomJobs:
  0.14.0: alpha off
  0.15.0: beta on
MultiKueueAllowInsecureKubeconfigs:
  0.13.8: alpha off
  0.14.0: absent
  0.14.3: alpha off
  0.17.0: deprecated off
  0.19.0: deprecated off locked
  0.20.0: absent
MultiKueueBatchJobClearingTTLSecondsAfterFinishedOnWorkerCluster:
  0.18.7: alpha off
  0.19.0: absent
  0.19.3: alpha off
MultiKueueBatchJobWithManagedBy:
  0.8.0: alpha off
  0.15.0: beta on
  0.17.0: ga on locked
  0.19.0: absent
MultiKueueClusterProfile:
  0.15.0: alpha off
MultiKueueIncrementalDispatcherConfig:
  0.19.0: beta on
MultiKueueIncrementalDispatcherRespectConfigOrder:
  0.19.0: beta on
MultiKueueKubeConfigPathValidation:
  0.19.0: alpha off
  0.20.0: beta on
MultiKueueManagerQuotaAutomation:
  0.18.0: alpha off
MultiKueueOrchestratedPreemption:
  0.17.0: alpha off
  0.20.0: beta on
MultiKueueRayInTreeAutoscaling:
  0.20.0: alpha off
MultiKueueRedoAdmissionOnEvictionInWorker:
  0.16.0: beta on
  0.18.0: ga on locked
  0.20.0: absent
MultiKueueRemoteSpecSync:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
MultiKueueReuseClientConnectionConfigForWorkers:
  0.18.8: { state: alpha off, inferred: The note says alpha and gives no default. }
  0.19.0: absent
  0.19.4: { state: alpha off, inferred: The note says alpha and gives no default. }
  0.20.0: beta on
MultiKueueWaitForWorkloadAdmitted:
  0.14.8: beta on
  0.15.0: absent
  0.15.3: beta on
  0.18.0: ga on locked
  0.20.0: absent
MultiplePreemptions:
  0.8.0: alpha off
  0.9.0: beta on
  0.10.0: ga on
  0.11.0: ga on locked
  0.13.0: absent
ObjectRetentionPolicies:
  0.12.0: alpha off
  0.13.0: beta on
  0.17.0: ga on locked
  0.20.0: absent
PartialAdmission:
  0.4.0: alpha off
  0.5.0: beta on
PodGroupSchedulingShapeOrdering:
  0.18.11: alpha off
  0.19.0: absent
  0.19.7: { state: beta on, inferred: The note says so but cites the pull request of 0.20.0. The same backport in 0.18.11 is alpha and off. }
PodIntegrationCountSucceededPodsAsReady:
  0.18.10: alpha off
  0.19.0: absent
  0.19.6: alpha off
  0.20.0: beta on
PodIntegrationValidateGroupOwner:
  0.18.6: beta on
  0.19.0: absent
  0.19.2: beta on
PrioritizePreemptorWorkloads:
  0.18.6: alpha off
  0.19.0: absent
  0.19.2: alpha off
PriorityBoost:
  0.17.0: alpha off
PrioritySortingWithinCohort:
  0.6.0: beta on
PropagateBatchJobLabelsToWorkload:
  0.13.10: beta on
  0.14.0: absent
  0.14.5: beta on
  0.17.0: ga on locked
  0.20.0: absent
ProvisioningACC:
  0.5.0: alpha off
  0.7.0: beta on
  0.14.0: ga on locked
  0.15.0: absent
QueueVisibility:
  0.5.0: alpha off
  0.9.0: deprecated off
  0.14.0: absent
QuotaCheckStrategy:
  0.18.0: alpha off
  0.19.0: beta on
RayServiceValidateUpgradeStrategy:
  0.20.0: beta on
ReclaimablePods:
  0.13.9: beta on
  0.14.0: absent
  0.14.4: beta on
RecomputeAssignmentUponPreemptionTargetsOverlap:
  0.18.5: alpha off
  0.19.0: absent
  0.19.1: alpha off
  0.20.0: beta on
RejectUpdatesToCQWithInvalidOnFlavors:
  0.16.6: alpha off
  0.17.0: absent
  0.17.1: alpha off
  0.20.0: beta on
RemoveFinalizersWithStrictPatch:
  0.15.4: beta on
  0.16.0: absent
  0.16.1: beta on
ReservedResourceNameValidation:
  0.20.0: beta on
SanitizePodSets:
  0.13.8: beta on
  0.14.0: absent
  0.14.3: beta on
  0.17.0: ga on locked
  0.19.0: absent
SchedulerLibraryIntegration:
  0.19.0: alpha off
SchedulerLongRequeueInterval:
  0.15.6: alpha off
  0.16.0: absent
  0.16.3: alpha off
  0.20.0: absent
SchedulerTimestampPreemptionBuffer:
  0.15.6: alpha off
  0.16.0: absent
  0.16.3: alpha off
  0.20.0: absent
SchedulingEquivalenceHashing:
  0.15.6: beta on
  0.15.7: beta off
  0.16.0: absent
  0.16.3: beta on
  0.16.4: beta off
  0.18.0: beta on
SchedulingEquivalenceHashingIgnorePodSetName:
  0.18.7: alpha off
  0.19.0: absent
  0.19.3: alpha off
  0.20.0: beta on
ShortWorkloadNames:
  0.15.8: alpha off
  0.16.0: absent
  0.16.5: alpha off
SkipAncestorCheckForDeletedWorkloads:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
SkipChildJobSuspension:
  0.20.0: alpha off
SkipFinalizersForPodsSuspendedByParent:
  0.14.8: beta on
  0.15.0: absent
  0.15.3: beta on
  0.18.0: ga on locked
  0.20.0: absent
SkipReassignmentForPodOwnedWorkloads:
  0.17.8: alpha off
  0.18.0: absent
  0.18.4: alpha off
  0.19.0: beta on
SparkApplicationIntegration:
  0.17.0: alpha off
TASAncestorCapacityTieBreak:
  0.20.6: beta on
TASAssignmentsEncodingByHostnamePrefix:
  0.19.0: beta on
TASBalancedPlacement:
  0.15.0: alpha off
TASCacheNodeMatchResults:
  0.17.8: beta on
  0.18.0: absent
  0.18.4: beta on
TASCacheTopologyTree:
  0.18.6: alpha off
  0.19.0: absent
  0.19.2: alpha off
  0.20.0: beta on
TASCachingRemainingResources:
  0.17.8: beta on
  0.18.0: absent
  0.18.4: beta on
TASFailedNodeReplacement:
  0.12.0: alpha off
  0.14.0: beta on
TASFailedNodeReplacementFailFast:
  0.13.0: alpha off
  0.14.0: beta on
TASGroupedPodSetSlicing:
  0.18.8: { state: alpha off, inferred: The note gives no stage or default. The 0.20.0 note says that it is on by default in that minor. }
  0.19.0: absent
  0.19.4: { state: alpha off, inferred: The note gives no stage or default. The 0.20.0 note says that it is on by default in that minor. }
  0.20.0: beta on
TASHandleOverlappingFlavors:
  0.16.9: alpha off
  0.17.0: absent
  0.17.4: alpha off
  0.18.0: beta on
TASLeaderPodSetFeasibility:
  0.19.5: { state: beta on, inferred: The note gives no stage or default. These are the ones of 0.20.0. }
TASMultiLayerTopology:
  0.17.0: alpha off
  0.19.0: beta on
TASNodeFeasibilityForAllLevels:
  0.20.0: beta on
TASPartialSlices:
  0.18.10: beta on
  0.19.0: absent
  0.19.6: alpha on
  0.20.0: beta on
TASProfileLeastFreeCapacity:
  0.11.0: deprecated off
  0.17.0: absent
TASProfileMixed:
  0.11.0: deprecated off
  0.15.0: beta on
TASProfileMostFreeCapacity:
  0.11.0: deprecated off
  0.13.0: absent
TASRecomputeAssignmentWithinSchedulingCycle:
  0.17.6: beta on
  0.18.0: absent
  0.18.2: beta on
TASRejectFalseUnconstrainedTopology:
  0.18.10: { state: alpha off, inferred: The note gives no stage or default. These are the ones of 0.20.0. }
  0.19.0: absent
  0.19.6: { state: alpha off, inferred: The note gives no stage or default. These are the ones of 0.20.0. }
TASReplaceMultipleFailedNodes:
  0.20.0: alpha off
TASReplaceNodeDueToNotReadyOverFixedTime:
  0.17.8: beta on
  0.18.0: absent
  0.18.4: beta on
  0.19.0: deprecated off
TASReplaceNodeOnNodeTaints:
  0.15.5: alpha off
  0.16.0: absent
  0.16.2: alpha off
  0.17.0: beta on
TASReplaceNodeOnPodTermination:
  0.13.0: alpha off
  0.14.0: beta on
TASRespectNodeAffinityPreferred:
  0.18.0: alpha off
TASTopologySpreading:
  0.20.0: alpha off
TASValidateWorkloadSliceSize:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
TLSOptions:
  0.16.0: beta on
  0.20.0: ga on locked
TopologyAwareScheduling:
  0.9.0: alpha off
  0.14.0: beta on
UnadmittedWorkloadsExplicitStatus:
  0.18.5: alpha off
  0.19.0: beta off
  0.20.0: alpha off
UnadmittedWorkloadsObservability:
  0.18.5: alpha off
  0.19.0: beta off
  0.20.0: beta on
ValidateRayAndSparkJobUpdates:
  0.18.6: beta on
  0.19.0: absent
  0.19.2: beta on
VectorizedResourceRequests:
  0.17.8: beta on
  0.18.0: absent
  0.18.4: beta on
VisibilityOnDemand:
  0.6.0: alpha off
  0.9.0: beta on
WaitForPodsReadyMaxNotReady:
  0.20.0: alpha off
WaitForPodsReadyUnscheduledTimeout:
  0.20.0: alpha off
WorkloadIdentifierAnnotations:
  0.17.4: alpha off
  0.18.0: beta on
WorkloadLevelWaitForPodsReady:
  0.20.0: alpha off
WorkloadPriorityClassDefaulting:
  0.18.0: alpha off
  0.20.0: beta on
WorkloadRequestUseMergePatch:
  0.14.0: alpha off
WorkloadResourceRequestsSummary:
  0.9.0: alpha off
  0.10.0: beta on
  0.11.0: ga on locked
  0.13.0: absent
WorkloadValidateResourcesAreNonNegative:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
WorkloadValidationForPodSetMetadata:
  0.18.5: beta on
  0.19.0: absent
  0.19.1: beta on
