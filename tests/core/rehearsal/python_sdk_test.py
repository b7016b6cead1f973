"""Microsoft's own SDK as a client of the rehearsal subscription. Takes the path of netloom."""

import os
import subprocess
import sys
import tempfile
import unittest

try:
    from azure.core.exceptions import HttpResponseError, ResourceNotFoundError
    from azure.core.pipeline.policies import HeadersPolicy
    from azure.mgmt.containerservice import ContainerServiceClient
    from azure.mgmt.network import NetworkManagementClient
    from azure.mgmt.privatedns import PrivateDnsManagementClient
    from azure.mgmt.resource import ResourceManagementClient
except ImportError:
    print("Skipped: python3-azure is not installed.")
    sys.exit(77)

NETLOOM = sys.argv.pop(1)
REGION = "westus2"


class PythonSdkTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        server = subprocess.Popen([NETLOOM, "rehearsal"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                  text=True, env={**os.environ, "NETLOOM_DATA_DIR": folder.name})
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.url = server.stdout.readline().strip()
        self.assertRegex(self.url, r"^http://127\.0\.0\.1:\d+$")

        self.groups = self.client(ResourceManagementClient).resource_groups
        self.network = self.client(NetworkManagementClient)
        self.groups.create_or_update("rg", {"location": REGION})
        self.vnet = self.network.virtual_networks.begin_create_or_update("rg", "v", {
            "location": REGION, "address_space": {"address_prefixes": ["10.1.0.0/16"]},
            "subnets": [{"name": "nodes", "address_prefix": "10.1.0.0/24"}]}).result()

    def client(self, kind):
        client = kind(object(), "s", base_url=self.url, polling_interval=0, use_env_settings=False,
                      authentication_policy=HeadersPolicy({"Authorization": "Bearer test"}))
        self.addCleanup(client.close)
        return client

    def assert_refused(self, code, call, *arguments):
        with self.assertRaises(HttpResponseError) as refusal:
            call(*arguments)
        self.assertEqual(refusal.exception.error.code, code)

    def test_resources(self):
        names = [f"g{number:03}" for number in range(100)]
        for name in names:
            self.groups.create_or_update(name, {"location": REGION})
        pages = [[group.name for group in page] for page in self.groups.list().by_page()]
        self.assertEqual(pages, [names, ["rg"]])
        self.assertEqual(self.groups.update("rg", {"tags": {"team": "net"}}).tags, {"team": "net"})

        resources = self.client(ResourceManagementClient)
        self.assertEqual([item.id for item in resources.resources.list_by_resource_group("rg")], [self.vnet.id])
        self.assertEqual(resources.providers.get("Microsoft.Network").registration_state, "Registered")
        self.groups.begin_delete("rg").result()
        self.assertFalse(self.groups.check_existence("rg"))
        self.assert_refused("ResourceGroupNotFound", self.groups.get, "rg")

    def test_network(self):
        self.assertEqual(self.vnet.provisioning_state, "Succeeded")
        subnets = self.network.subnets
        self.assert_refused("NetcfgSubnetRangesOverlap", subnets.begin_create_or_update, "rg", "v", "more",
                            {"address_prefix": "10.1.0.0/25"})
        subnets.begin_create_or_update("rg", "v", "more", {"address_prefix": "10.1.1.0/24"}).result()
        self.assertEqual([subnet.name for subnet in subnets.list("rg", "v")], ["more", "nodes"])
        self.network.virtual_networks.begin_delete("rg", "v").result()
        self.assertRaises(ResourceNotFoundError, self.network.virtual_networks.get, "rg", "v")

    def test_private_dns(self):
        dns = self.client(PrivateDnsManagementClient)
        zone = dns.private_zones.begin_create_or_update("rg", "corp.example", {"location": "global"}).result()
        self.assertEqual(zone.number_of_record_sets, 1)
        dns.virtual_network_links.begin_create_or_update("rg", zone.name, "link", {
            "location": "global", "virtual_network": {"id": self.vnet.id}, "registration_enabled": False}).result()
        self.assertEqual([link.name for link in dns.virtual_network_links.list("rg", zone.name)], ["link"])
        self.assert_refused("CannotDeleteResource", dns.private_zones.begin_delete, "rg", zone.name)
        dns.virtual_network_links.begin_delete("rg", zone.name, "link").result()
        self.assertEqual(dns.private_zones.get("rg", zone.name).number_of_virtual_network_links, 0)

    def test_container_service(self):
        aks = self.client(ContainerServiceClient)
        cluster = aks.managed_clusters.begin_create_or_update("rg", "k", {
            "location": REGION, "dns_prefix": "k", "identity": {"type": "SystemAssigned"},
            "agent_pool_profiles": [
                {"name": "sys", "mode": "System", "count": 2, "vnet_subnet_id": self.vnet.subnets[0].id}]}).result()
        self.assertEqual(cluster.provisioning_state, "Succeeded")
        self.assertEqual(len(self.network.subnets.get("rg", "v", "nodes").ip_configurations), 2)
        aks.agent_pools.begin_create_or_update("rg", "k", "user", {"count": 1}).result()
        self.assertEqual([pool.name for pool in aks.agent_pools.list("rg", "k")], ["sys", "user"])
        self.assert_refused("OperationNotAllowed", aks.agent_pools.begin_delete, "rg", "k", "sys")
        aks.managed_clusters.begin_delete("rg", "k").result()
        self.assertFalse(self.groups.check_existence(cluster.node_resource_group))


if __name__ == "__main__":
    unittest.main()
