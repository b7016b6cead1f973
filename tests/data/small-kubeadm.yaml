# Leaves nearly everything to CAPZ's defaults.
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: lab
spec:
  clusterNetwork:
    pods:
      cidrBlocks: ["${POD_RANGE:=192.168.0.0/16}"]
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: lab}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata:
  name: lab
spec:
  identityRef: {kind: AzureClusterIdentity, name: platform}
  location: ${AZURE_LOCATION}
  networkSpec:
    vnet:
      name: net # shared with nobody
      resourceGroup: networks
    subnets:
    - name: masters
      role: control-plane
    - name: nodes
      role: node
      routeTable:
        name: routes
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: lab-web
spec:
  clusterName: lab
  replicas: 2
  template:
    spec:
      clusterName: lab
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate, name: web}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata:
  name: web
spec:
  template:
    spec:
      sshPublicKey: ${SSH_KEY}
      vmSize: Standard_D4s_v5
