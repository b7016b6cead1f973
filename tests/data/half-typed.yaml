# What a design looks like in the middle of an edit, or read from a template with no variables set.
netloom: 1
resourceGroups:
  - name: ${CLUSTER_NAME}
    location: ${AZURE_LOCATION}
    vnets:
      - name: a-virtual-network-with-a-name-that-is-far-longer-than-any-card-is-wide
        addresses: [10.1.0.0/16, "fd12:3456:789a:bcde:f012:3456:789a:bc00/120", 10.2.0.0/24, 10.]
        subnets:
          - name: ${CLUSTER_NAME}-nodes
            addresses: ["${NODE_RANGE}"]
            routeTable: gone
            securityGroup: /subscriptions/s/resourceGroups/security/providers/Microsoft.Network/networkSecurityGroups/baseline
          - name: ""
          - name: "<b>two\nlines</b>"
            addresses: [10.1.0.0/24, "fd12:3456:789a:bcde:f012:3456:789a:bc00/128"]
          - {name: overlapping, addresses: [10.1.0.0/25], routeTable: many}
        peerings:
          - {name: nowhere}
          - name: to-hub
            remote: /subscriptions/s/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub
      - name: empty
    routeTables:
      - name: many
        routes:
          - {name: a, to: "fd12:3456:789a:bcde:f012:3456:789a:bc00/120", via: "fd12:3456:789a:bcde:f012:3456:789a:bc01"}
          - {name: b}
          - {name: c, to: 10.3.0.0/24, nextHop: Internet}
          - {name: d, to: 10.4.0.0/24, nextHop: None}
          - {name: e, to: 10.5.0.0/24, nextHop: None}
          - {name: f, to: 10.6.0.0/24, nextHop: None}
          - {name: g, to: 10.7.0.0/24, nextHop: None}
          - {name: h, to: 10.8.0.0/24, nextHop: None}
          - {name: i, to: 10.9.0.0/24, nextHop: None}
    aksClusters:
      - name: ${CLUSTER_NAME}
        pools:
          - {name: system, mode: System, count: "${COUNT}"}
          - {name: work, subnet: overlapping, autoscale: true, minCount: 1, maxCount: 30}
  - name: nothing-yet
subnets:
  - {name: stray, owner: missing-vnet, addresses: [10.7.0.0/24]}
routes:
  - {name: stray, owner: missing-table, to: 0.0.0.0/0, nextHop: Internet}
