apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
  labels:
    tier: gold
spec:
  clusterNetwork:
    services:
      cidrBlocks: [172.16.0.0/16]
  controlPlaneRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureASOManagedControlPlane, name: "${CLUSTER_NAME}-cp"}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureASOManagedCluster, name: "${CLUSTER_NAME}"}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedCluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  resources:
  - apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    metadata:
      name: ${CLUSTER_NAME}
    spec:
      location: ${AZURE_LOCATION}
  - apiVersion: network.azure.com/v1api20240301
    kind: VirtualNetwork
    metadata:
      name: ${CLUSTER_NAME}-vnet
    spec:
      owner:
        name: ${CLUSTER_NAME}
      location: ${AZURE_LOCATION}
      addressSpace:
        addressPrefixes:
        - ${VNET_CIDR:=10.8.0.0/16}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedControlPlane
metadata:
  name: ${CLUSTER_NAME}-cp
spec:
  version: v1.33.2
  resources:
  - apiVersion: containerservice.azure.com/v1api20240901
    kind: ManagedCluster
    metadata:
      name: ${CLUSTER_NAME}
    spec:
      owner:
        name: ${CLUSTER_NAME}
      location: ${AZURE_LOCATION}
      dnsPrefix: ${CLUSTER_NAME}
      identity:
        type: SystemAssigned
      networkProfile:
        dnsServiceIP: 172.16.0.10
  - apiVersion: containerservice.azure.com/v1api20240901
    kind: MaintenanceConfiguration
    metadata:
      name: ${CLUSTER_NAME}-weekly
    spec:
      azureName: default
      owner:
        name: ${CLUSTER_NAME}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: ${CLUSTER_NAME}-system
spec:
  clusterName: ${CLUSTER_NAME}
  replicas: 2
  template:
    spec:
      bootstrap:
        dataSecretName: ""
      clusterName: ${CLUSTER_NAME}
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureASOManagedMachinePool, name: "${CLUSTER_NAME}-system"}
      version: v1.33.2
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedMachinePool
metadata:
  name: ${CLUSTER_NAME}-system
spec:
  resources:
  - apiVersion: containerservice.azure.com/v1api20240901
    kind: ManagedClustersAgentPool
    metadata:
      name: ${CLUSTER_NAME}-system
    spec:
      azureName: system
      owner:
        name: ${CLUSTER_NAME}
      mode: System
      vmSize: Standard_D2s_v5
