netloom: 1
name: ledger
resourceGroups:
  - name: ledger
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: vnet
        addresses: [10.30.0.0/22]
        subnets:
          - name: nodes
            addresses: [10.30.0.0/24]
            natGateway: egress
          # Holds the API server of one cluster, and nothing else.
          - name: api-server
            addresses: [10.30.1.64/28]
            delegations: [Microsoft.ContainerService/managedClusters]
          - name: AzureBastionSubnet
            addresses: [10.30.1.0/26]
    publicIps:
      - name: egress
      - name: bastion
    natGateways:
      - name: egress
        publicIps: [egress]
    bastions:
      # Tunnels, which kubectl needs to reach a private cluster, start at Standard.
      - name: bastion
        sku: Standard
        subnet: AzureBastionSubnet
        publicIp: bastion
        tunneling: true
    identities:
      - name: cluster
        grants:
          # Covers the node subnet and the API server's.
          - {name: network, role: Network Contributor, vnet: vnet}
    aksClusters:
      - name: ledger
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        podRange: 192.168.0.0/16
        outboundType: userAssignedNATGateway
        privateCluster: true
        vnetIntegration: true
        apiServerSubnet: api-server
        identity: UserAssigned
        identities: [cluster]
        pools:
          - name: system
            subnet: nodes
            mode: System
          - name: work
            subnet: nodes
            autoscale: true
            minCount: 3
            maxCount: 20
