apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: lab
spec:
  clusterNetwork:
    services:
      cidrBlocks:
      - 172.16.0.0/16
  controlPlaneRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureManagedControlPlane
    name: lab
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedControlPlane
metadata:
  name: lab
spec:
  identityRef: {kind: AzureClusterIdentity, name: platform}
  location: uksouth
  resourceGroupName: lab-rg
  version: v1.34.1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: lab-system
spec:
  clusterName: lab
  replicas: 2
  template:
    spec:
      clusterName: lab
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: AzureManagedMachinePool
        name: lab-system
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedMachinePool
metadata:
  name: lab-system
spec:
  mode: System
  name: system
  sku: Standard_D2s_v5
