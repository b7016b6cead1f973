# The lab network.
apiVersion: resources.azure.com/v1api20200601
kind: ResourceGroup
metadata:
  name: lab
  namespace: infra
spec:
  location: West Europe
---
apiVersion: network.azure.com/v1api20201101
kind: VirtualNetwork
metadata:
  name: lab-vnet
  namespace: infra
  labels: {team: platform}
spec:
  owner: {name: lab}
  location: westeurope
  enableDdosProtection: false
  addressSpace:
    addressPrefixes:
      - '10.1.0.0/16' # agreed with the office
      - '10.2.0.0/16'
---
apiVersion: network.azure.com/v1api20201101
kind: VirtualNetworksSubnet
metadata:
  name: lab-nodes
  namespace: infra
spec:
  azureName: nodes
  owner: {name: lab-vnet}
  addressPrefixes: [10.1.0.0/24]
  networkSecurityGroup:
    reference: {group: network.azure.com, kind: NetworkSecurityGroup, name: lab-nsg}
---
apiVersion: network.azure.com/v1api20240301
kind: NetworkSecurityGroup
metadata:
  name: lab-nsg
  namespace: infra
spec:
  owner: {name: lab}
  location: westeurope
---
apiVersion: network.azure.com/v1api20240301
kind: NetworkSecurityGroupsSecurityRule
metadata:
  name: lab-web
  namespace: infra
spec:
  owner: {name: lab-nsg}
  priority: 100
  direction: Inbound
  access: Allow
  protocol: Tcp
  sourceAddressPrefix: "*"
  sourcePortRange: "*"
  destinationAddressPrefix: "*"
  destinationPortRange: "443"
---
apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedCluster
metadata:
  name: lab
  namespace: infra
spec:
  owner: {name: lab}
  location: westeurope
  dnsPrefix: lab
  identity: {type: SystemAssigned}
  agentPoolProfiles:
    - name: system
      mode: System
      count: 1 # enough for now
      vmSize: Standard_D2s_v5
      osDiskSizeGB: 64
      vnetSubnetReference: {group: network.azure.com, kind: VirtualNetworksSubnet, name: lab-nodes}
---
apiVersion: network.azure.com/v1api20240301
kind: PrivateLinkService
metadata:
  name: lab-link
  namespace: infra
spec:
  owner: {name: lab}
  location: westeurope
  ipConfigurations:
    - name: main
      subnet:
        reference: {group: network.azure.com, kind: VirtualNetworksSubnet, name: lab-nodes}
