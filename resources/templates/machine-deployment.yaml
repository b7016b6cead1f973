# The parts of a machine group of single machines. $(name) is the MachineDeployment's.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
spec:
  clusterName: "$(cluster)"
  replicas: 1
  # Cluster API fills it in.
  selector: {}
  template:
    spec:
      clusterName: "$(cluster)"
      version: "$(version)"
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: "$(name)"
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AzureMachineTemplate
        name: "$(name)"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachineTemplate
spec:
  template:
    spec:
      vmSize: ${AZURE_NODE_MACHINE_TYPE}
      sshPublicKey: ${AZURE_SSH_PUBLIC_KEY_B64:=""}
      osDisk:
        osType: Linux
        diskSizeGB: 128
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
spec:
  template:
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
