netloom: 1
name: ledger
resourceGroups:
  - name: ledger
    location: westeurope
    vnets:
      - name: vnet
        addresses: [10.30.0.0/22]
        subnets:
          - name: nodes
            addresses: [10.30.0.0/24]
            natGateway: egress
            waive: {subnet-overlap: "Shared with the lab: see the wiki"}
          - name: endpoints
            addresses: [10.30.1.0/27]
            appliances:
              - {name: proxy, address: 10.30.1.20}
          - name: api-server
            addresses: [10.30.1.64/28]
            delegations: [Microsoft.ContainerService/managedClusters]
    publicIpPrefixes:
      - {name: egress, prefixLength: 31}
    natGateways:
      - {name: egress, publicIpPrefixes: [egress]}
    dnsZones:
      - name: privatelink.vaultcore.azure.net
        links:
          - {name: vnet, vnet: vnet}
    privateEndpoints:
      - name: vault
        subnet: endpoints
        target: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/ledger
        groupIds: [vault]
        address: 10.30.1.10
        addressGroupId: vault
        addressMember: default
        dnsZoneGroups:
          - {name: default, dnsZones: [privatelink.vaultcore.azure.net]}
    identities:
      - name: cluster
        grants:
          - {name: network, vnet: vnet}
          - name: vault
            role: Key Vault Crypto User
            scope: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/ledger
    aksClusters:
      - name: ledger
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        outboundType: userAssignedNATGateway
        vnetIntegration: true
        apiServerSubnet: api-server
        identity: UserAssigned
        identities: [cluster]
        kms: true
        kmsKey: https://ledger.vault.azure.net/keys/etcd/0123456789abcdef0123456789abcdef
        kmsVaultAccess: Private
        kmsVault: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/ledger
        pools:
          - {name: system, subnet: nodes, mode: System}
externalRanges:
  - {name: office, addresses: [10.1.0.0/16]}
