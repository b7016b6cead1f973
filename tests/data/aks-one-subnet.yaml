# As much as every API for AKS can express.
netloom: 1
resourceGroups:
  - name: shop
    location: westeurope
    vnets:
      - name: net
        addresses: [10.8.0.0/16]
        subnets:
          - {name: nodes, addresses: [10.8.1.0/24], serviceEndpoints: [Microsoft.KeyVault]}
    aksClusters:
      - name: shop
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        pools:
          - {name: system, subnet: nodes, mode: System}
