# The parts of a pool in the AzureManagedControlPlane API. $(name) is the MachinePool's.
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
spec:
  clusterName: "$(cluster)"
  template:
    spec:
      clusterName: "$(cluster)"
      version: "$(version)"
      bootstrap:
        # AKS sets up its own nodes.
        dataSecretName: ""
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: AzureManagedMachinePool
        name: "$(name)"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedMachinePool
