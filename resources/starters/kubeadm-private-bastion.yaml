netloom: 1
name: vault
resourceGroups:
  - name: vault
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: vnet
        addresses: [10.60.0.0/22]
        subnets:
          - name: control-plane
            addresses: [10.60.1.0/26]
            routeTable: pods
            securityGroup: control-plane
          - name: nodes
            addresses: [10.60.0.0/24]
            routeTable: pods
            securityGroup: nodes
            natGateway: egress
          - name: AzureBastionSubnet
            addresses: [10.60.1.64/26]
    routeTables:
      # The cloud provider writes the routes to pods here, if the CNI needs them.
      - name: pods
    securityGroups:
      # Without rules for these two ports, CAPZ opens them to any source.
      - name: control-plane
        rules:
          - name: allow-ssh
            priority: 100
            protocol: Tcp
            source: 10.60.1.64/26
            ports: "22"
          - name: allow-api-server
            priority: 110
            protocol: Tcp
            source: VirtualNetwork
            ports: "6443"
      # The cloud provider adds a rule here for each Service of type LoadBalancer.
      - name: nodes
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
    kubeadmClusters:
      # The management cluster must reach this API server too: peer its vnet with this one.
      - name: vault
        controlPlaneSubnet: control-plane
        apiServer: Internal
        apiServerAddress: 10.60.1.60
        podRanges: [192.168.0.0/16]
        serviceRanges: [172.16.0.0/16]
        controlPlaneCount: 3
        controlPlaneVmSize: Standard_D2s_v5
        # An internal load balancer gives the control plane no way out.
        controlPlaneOutboundIps: 1
        machineGroups:
          - name: work
            subnet: nodes
            count: 3
            vmSize: Standard_D4s_v5
