netloom: 1
name: orders
resourceGroups:
  # Someone else's. Give it the names and addresses of your own hub.
  - name: hub
    location: ${AZURE_LOCATION:=westeurope}
    existing: true
    vnets:
      - name: hub
        addresses: [10.0.0.0/22]
        existing: true
        subnets:
          - name: AzureFirewallSubnet
            addresses: [10.0.0.0/26]
            existing: true
            appliances:
              - {name: firewall, address: 10.0.0.4}
        peerings:
          # The only thing that this design writes in the hub. If the hub's owner makes it, mark it as existing.
          - {name: to-orders, remote: spoke, allowForwardedTraffic: true}
  - name: orders
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: spoke
        addresses: [10.40.0.0/22]
        subnets:
          - name: nodes
            addresses: [10.40.0.0/24]
            routeTable: egress
        peerings:
          - {name: to-hub, remote: hub, allowForwardedTraffic: true}
    routeTables:
      # The firewall's own rules must let the nodes reach AKS's hosts on port 443.
      - name: egress
        routes:
          - {name: default, to: 0.0.0.0/0, via: 10.0.0.4}
    identities:
      - name: cluster
        grants:
          - {name: network, role: Network Contributor, vnet: spoke}
    aksClusters:
      - name: orders
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        podRange: 192.168.0.0/16
        outboundType: userDefinedRouting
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
