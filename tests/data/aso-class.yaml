apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: fleet
spec:
  patches:
    - name: network
      definitions:
        - selector: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureASOManagedClusterTemplate}
          jsonPatches:
            - op: replace
              path: /spec/template/spec
              valueFrom:
                template: |
                  resources:
                  - apiVersion: resources.azure.com/v1api20200601
                    kind: ResourceGroup
                    metadata: {name: "{{ .builtin.cluster.name }}"}
                    spec:
                      location: "{{ .location }}"
                  - apiVersion: network.azure.com/v1api20240301
                    kind: VirtualNetwork
                    metadata: {name: "{{ .builtin.cluster.name }}-net"}
                    spec:
                      owner: {name: "{{ .builtin.cluster.name }}"}
                      location: "{{ .location }}"
                      addressSpace:
                        addressPrefixes: [10.1.0.0/16] # from the address plan
            - op: replace
              path: /spec/template/spec/resources
              valueFrom:
                template: |
                  {{ range .extraGroups }}
                  - {apiVersion: resources.azure.com/v1api20200601, kind: ResourceGroup, metadata: {name: never}}
                  {{ end }}
