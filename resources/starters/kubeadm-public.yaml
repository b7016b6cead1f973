netloom: 1
name: forge
resourceGroups:
  - name: forge
    location: ${AZURE_LOCATION:=westeurope}
    vnets:
      - name: vnet
        addresses: [10.50.0.0/22]
        subnets:
          # These machines reach the internet through the API server's load balancer.
          - name: control-plane
            addresses: [10.50.1.0/26]
            routeTable: pods
            securityGroup: control-plane
          - name: nodes
            addresses: [10.50.0.0/24]
            routeTable: pods
            securityGroup: nodes
            natGateway: egress
    routeTables:
      # The cloud provider writes the routes to pods here, if the CNI needs them.
      - name: pods
    securityGroups:
      # CAPZ adds a rule for the API server's port.
      - name: control-plane
        rules:
          # Without a rule for port 22, CAPZ opens it to the internet.
          - name: allow-ssh
            priority: 100
            protocol: Tcp
            source: VirtualNetwork
            ports: "22"
      # The cloud provider adds a rule here for each Service of type LoadBalancer.
      - name: nodes
    publicIps:
      - name: egress
    natGateways:
      - name: egress
        publicIps: [egress]
    kubeadmClusters:
      - name: forge
        controlPlaneSubnet: control-plane
        podRanges: [192.168.0.0/16]
        serviceRanges: [172.16.0.0/16]
        controlPlaneCount: 3
        controlPlaneVmSize: Standard_D2s_v5
        machineGroups:
          - name: work
            subnet: nodes
            count: 3
            vmSize: Standard_D4s_v5
