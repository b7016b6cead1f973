netloom: 1
name: edge
resourceGroups:
  - name: edge
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: vnet
        addresses: [10.50.0.0/22, "fd50:6e65:7400::/48"]
        subnets:
          # Azure takes only a /64 for a subnet's IPv6 range.
          - name: nodes
            addresses: [10.50.0.0/24, "fd50:6e65:7400::/64"]
    identities:
      - name: cluster
        grants:
          - {name: network, role: Network Contributor, vnet: vnet}
    aksClusters:
      # It leaves through its load balancer, because a Standard NAT gateway carries no IPv6.
      - name: edge
        networkPlugin: azure
        networkPluginMode: overlay
        dnsServiceIp: 172.16.0.10
        ipFamilies: [IPv4, IPv6]
        serviceRanges: [172.16.0.0/16, "fd12:3456:789a:1::/108"]
        podRanges: [192.168.0.0/16, "fd12:3456:789a::/64"]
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
