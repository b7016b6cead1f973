# An AzureManagedControlPlane with no pool yet.
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: lab
spec:
  clusterNetwork:
    services:
      cidrBlocks: [172.16.0.0/16]
  controlPlaneRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedControlPlane, name: lab}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedControlPlane
metadata:
  name: lab
spec:
  identityRef: {kind: AzureClusterIdentity, name: platform}
  location: uksouth
  resourceGroupName: lab
  version: v1.34.1
