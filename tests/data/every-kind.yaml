# One of everything, as a person would write it.
netloom: 1
name: shop
variables:
  TEAM: payments
resourceGroups:
  - name: hub-rg
    existing: true
    subscription: 11111111-2222-3333-4444-555555555555
    location: westeurope
    vnets:
      - name: hub
        existing: true
        addresses: [10.0.0.0/22]
  - name: shop-prod
    location: ${AZURE_LOCATION:=westeurope}
    tags: {team: "${TEAM}", costCenter: "4410"}
    vnets:
      - name: spoke
        addresses: [10.20.0.0/21, "fd20::/48"]
        subnets:
          # Room for 1,000 nodes.
          - name: nodes
            addresses: [10.20.0.0/22, "fd20::/64"]
            routeTable: egress # through the firewall
            securityGroup: nodes
            serviceEndpoints:
              - Microsoft.KeyVault
              - {service: Microsoft.Storage, locations: [westeurope]}
          - name: jobs
            addresses: [10.20.5.0/24]
            natGateway: nat
            delegations: [Microsoft.App/environments]
          - name: AzureBastionSubnet
            addresses: [10.20.4.0/26]
        peerings:
          - {name: to-hub, remote: hub, allowForwardedTraffic: true}
    routeTables:
      - name: egress
        routes:
          - {name: default, to: 0.0.0.0/0, via: 10.0.0.4}
          - {name: "no", to: 10.90.0.0/16, nextHop: None}
    securityGroups:
      - name: nodes
        rules:
          - {name: web, priority: 100, protocol: Tcp, source: Internet, ports: [80, 443]}
          - {name: ssh, priority: 110, protocol: Tcp, source: 10.20.4.0/26, ports: 22}
    publicIps:
      - {name: bastion-ip, zones: [1, 2, 3]}
      - {name: nat-ip}
    natGateways:
      - {name: nat, publicIps: [nat-ip]}
    bastions:
      - {name: bastion, sku: Standard, subnet: AzureBastionSubnet, publicIp: bastion-ip}
    aksClusters:
      - name: shop
        version: 1.34.1
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        podRange: 192.168.0.0/16
        outboundType: userDefinedRouting
        pools:
          - {name: work, subnet: nodes, count: 5}
          - {name: system, subnet: nodes, mode: System}
layout:
  vnet/shop-prod/spoke: [20, 40]
