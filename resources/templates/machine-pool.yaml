# The parts of a machine group that is a scale set. $(name) is the MachinePool's.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
spec:
  clusterName: "$(cluster)"
  replicas: 1
  template:
    spec:
      clusterName: "$(cluster)"
      version: "$(version)"
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfig
          name: "$(name)"
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AzureMachinePool
        name: "$(name)"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachinePool
spec:
  location: "$(location)"
  template:
    vmSize: ${AZURE_NODE_MACHINE_TYPE}
    sshPublicKey: ${AZURE_SSH_PUBLIC_KEY_B64:=""}
    osDisk:
      osType: Linux
      diskSizeGB: 128
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
spec:
  joinConfiguration:
    nodeRegistration:
      name: '{{ ds.meta_data["local_hostname"] }}'
      kubeletExtraArgs:
        - name: cloud-provider
          value: external
  files:
    - path: /etc/kubernetes/azure.json
      owner: root:root
      permissions: "0644"
      contentFrom:
        secret:
          name: "$(machines)-azure-json"
          key: worker-node-azure.json
