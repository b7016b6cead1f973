# All that an AzureCluster can nest, with much left to CAPZ's defaults.
netloom: 1
resourceGroups:
  - name: hub
    location: westeurope
    subscription: 11111111-2222-3333-4444-555555555555
    existing: true
    vnets:
      - name: hub
        addresses: [10.0.0.0/22]
        existing: true
        peerings:
          - {name: to-lab, remote: net}
  - name: lab
    location: westeurope
    vnets:
      - name: net
        addresses: [10.8.0.0/16]
        tags: {team: shop}
        subnets:
          - {name: control, addresses: [10.8.0.0/24], securityGroup: control}
          - {name: nodes, addresses: [10.8.1.0/24], serviceEndpoints: [Microsoft.KeyVault]}
          - {name: batch, addresses: [10.8.2.0/24]}
          - {name: AzureBastionSubnet, addresses: [10.8.3.0/26]}
        peerings:
          - {name: to-hub, remote: hub, allowForwardedTraffic: true}
    securityGroups:
      - name: control
        rules:
          - {name: ssh, priority: 100, protocol: Tcp, source: VirtualNetwork, ports: "22"}
    bastions:
      - {name: bastion, subnet: AzureBastionSubnet}
    privateEndpoints:
      - name: vault
        subnet: nodes
        target: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/lab
        groupIds: [vault]
    kubeadmClusters:
      - name: lab
        controlPlaneSubnet: control
        apiServer: Internal
        apiServerAddress: 10.8.0.100
        apiServerPort: 8443
        controlPlaneOutboundIps: 1
        podRanges: [192.168.0.0/16]
        machineGroups:
          - {name: work, subnet: nodes, count: 2}
          - {name: batch, subnet: batch, machineKind: MachinePool}
