# The shop's cluster. Ask the platform team before changing a range.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
spec:
  clusterNetwork:
    pods:
      cidrBlocks: [192.168.0.0/16]
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: shop-cp}
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureCluster
    name: shop
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata:
  name: shop
spec:
  location: ${AZURE_LOCATION:=westeurope}
  identityRef: {kind: AzureClusterIdentity, name: platform}
  networkSpec:
    vnet:
      name: shop-net
      peerings:
        - remoteVnetName: hub # the firewall is there
          resourceGroup: platform
    subnets:
      - name: masters
        role: control-plane
      - name: front
        role: node
        securityGroup:
          name: front-nsg
          securityRules:
            - name: web
              description: Customers
              priority: 100
              direction: Inbound
              protocol: Tcp
              source: '*'
              sourcePorts: '*'
              destination: '*'
              destinationPorts: '443' # no plain HTTP
      - name: back # databases
        role: node
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: shop-cp
spec:
  replicas: 3
  version: v1.34.1
  machineTemplate:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachineTemplate, name: shop-cp}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata:
  name: shop-cp
spec:
  template:
    spec:
      vmSize: Standard_D2s_v5
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop-web
spec:
  clusterName: shop
  replicas: ${WORKERS:=2}
  template:
    spec:
      clusterName: shop
      version: v1.34.1
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachineTemplate, name: web-v2}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
metadata:
  name: web-v2
spec:
  template:
    spec:
      vmSize: Standard_D4s_v5
      networkInterfaces:
        - subnetName: front
