netloom: 1
name: shop
resourceGroups:
  - name: shop
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: vnet
        addresses: [10.20.0.0/22]
        subnets:
          # With overlay a node takes one address here, however many pods it runs.
          - name: nodes
            addresses: [10.20.0.0/24]
            securityGroup: nodes
            natGateway: egress
    securityGroups:
      - name: nodes
        rules:
          - name: allow-web
            priority: 100
            protocol: Tcp
            source: Internet
            ports: ["80", "443"]
    publicIps:
      - name: egress
    natGateways:
      - name: egress
        publicIps: [egress]
    identities:
      - name: cluster
        grants:
          # The cluster needs this to make internal load balancers in its subnet.
          - {name: network, role: Network Contributor, vnet: vnet}
    aksClusters:
      - name: shop
        networkPlugin: azure
        networkPluginMode: overlay
        serviceRange: 172.16.0.0/16
        dnsServiceIp: 172.16.0.10
        podRange: 192.168.0.0/16
        outboundType: userAssignedNATGateway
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
