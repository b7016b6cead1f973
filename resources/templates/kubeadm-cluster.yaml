# The parts of a kubeadm cluster, less what its fields and its network give. $(cluster) is the Cluster's name,
# and $(machines) that of the machine template, after which CAPZ names the cloud provider's Secret.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: "$(cluster)"
spec:
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: "$(cluster)-control-plane"
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureCluster
    name: "$(name)"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
spec:
  identityRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureClusterIdentity
    name: "$(identity)"
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
spec:
  replicas: 1
  version: "$(version)"
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AzureMachineTemplate
        name: "$(cluster)-control-plane"
  kubeadmConfigSpec:
    clusterConfiguration:
      controllerManager:
        extraArgs:
          - name: allocate-node-cidrs
            value: "false"
          - name: cloud-provider
            value: external
          - name: cluster-name
            value: "$(cluster)"
      etcd:
        local:
          dataDir: /var/lib/etcddisk/etcd
    initConfiguration: &node
      nodeRegistration:
        name: '{{ ds.meta_data["local_hostname"] }}'
        kubeletExtraArgs:
          - name: cloud-provider
            value: external
      # Azure's load balancer can take minutes to pass traffic to a new machine.
      timeouts:
        controlPlaneComponentHealthCheckSeconds: 1200
    joinConfiguration: *node
    files:
      - path: /etc/kubernetes/azure.json
        owner: root:root
        permissions: "0644"
        contentFrom:
          secret:
            name: "$(machines)-azure-json"
            key: control-plane-azure.json
    diskSetup:
      partitions:
        - device: /dev/disk/azure/scsi1/lun0
          tableType: gpt
          layout: true
          overwrite: false
      filesystems:
        - device: /dev/disk/azure/scsi1/lun0
          filesystem: ext4
          label: etcd_disk
          extraOpts: [-E, "lazy_itable_init=1,lazy_journal_init=1"]
    mounts:
      - [LABEL=etcd_disk, /var/lib/etcddisk]
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
spec:
  template:
    spec:
      vmSize: ${AZURE_CONTROL_PLANE_MACHINE_TYPE}
      sshPublicKey: ${AZURE_SSH_PUBLIC_KEY_B64:=""}
      osDisk:
        osType: Linux
        diskSizeGB: 128
      dataDisks:
        - nameSuffix: etcddisk
          lun: 0
          diskSizeGB: 256
      identity: UserAssigned
      userAssignedIdentities:
        - providerID: "azure:///subscriptions/$(subscription)/resourceGroups/${CLOUD_PROVIDER_IDENTITY_GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/${CLOUD_PROVIDER_IDENTITY_NAME}"
