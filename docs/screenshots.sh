#!/usr/bin/env bash
# Takes the pictures in the manual. Run ./dev build first, or name another folder with the programs.
set -euo pipefail

docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
programs=$(cd "${1:-$docs/../build/release/bin}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cat >shop.yaml <<'END'
netloom: 1
name: shop
resourceGroups:
  - name: shop-prod
    location: westeurope
    vnets:
      - name: spoke
        addresses: [10.20.0.0/21]
        subnets:
          - {name: nodes, addresses: [10.20.0.0/23], routeTable: egress, serviceEndpoints: [Microsoft.KeyVault]}
          - {name: data, addresses: [10.20.1.0/24]}
          - {name: AzureBastionSubnet, addresses: [10.20.4.0/26]}
        peerings:
          - {name: to-hub, remote: hub, allowForwardedTraffic: true}
    routeTables:
      - name: egress
        routes:
          - {name: default, to: 0.0.0.0/0, via: 10.0.0.4}
    publicIps:
      - name: bastion-ip
    bastions:
      - {name: bastion, subnet: AzureBastionSubnet, publicIp: bastion-ip}
  - name: hub-rg
    location: westeurope
    existing: true
    vnets:
      - name: hub
        addresses: [10.0.0.0/22]
        existing: true
        subnets:
          - {name: AzureFirewallSubnet, addresses: [10.0.0.0/26], existing: true}
        peerings:
          - {name: to-spoke, remote: spoke, existing: true}
END
"$programs/netloom-gui" shop.yaml --theme light --select subnet/data --screenshot "$docs/images/window.png"
