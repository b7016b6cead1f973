#include "core/formats/parts/capi_moves.h"

#include <QHash>

namespace netloom::formats::capi {
namespace {

using Moves = QList<Move>;
using enum Move::Spelling;

Moves below(const QString &older, const QString &newer, Moves moves)
{
    for (Move &move : moves) {
        if (!move.older.isEmpty())
            move.older.prepend(older + '.');
        if (!move.newer.isEmpty())
            move.newer.prepend(newer + '.');
    }
    return moves;
}

Moves below(const QString &both, const Moves &moves)
{
    return below(both, both, moves);
}

Move inPlace(const QString &path, Move::Spelling spelling)
{
    return {path, path, spelling};
}

Moves deletionMoves()
{
    Moves moves;
    for (const QString &key :
         QStringList{"nodeDrainTimeout", "nodeVolumeDetachTimeout", "nodeDeletionTimeout"})
        moves << Move{key, "deletion." + key + "Seconds", Duration};
    return moves;
}

Moves machineMoves()
{
    return deletionMoves() << inPlace("bootstrap.configRef", Reference)
                           << inPlace("infrastructureRef", Reference);
}

Moves kubeadmMoves()
{
    const QString controlPlaneTimeout = "clusterConfiguration.apiServer.timeoutForControlPlane";
    Moves moves{
        {"joinConfiguration.discovery.timeout", "joinConfiguration.timeouts.tlsBootstrapSeconds", Duration},
        {"initConfiguration.bootstrapTokens[].ttl", "initConfiguration.bootstrapTokens[].ttlSeconds",
         Duration},
        {"clusterConfiguration.apiVersion", {}, Redundant},
        {"clusterConfiguration.kind", {}, Redundant},
        {"clusterConfiguration.clusterName", {}},
        {"clusterConfiguration.kubernetesVersion", {}},
        {"clusterConfiguration.networking", {}},
        {"useExperimentalRetryJoin", {}},
    };
    for (const QString &part : QStringList{"apiServer", "controllerManager", "scheduler", "etcd.local"})
        moves << inPlace("clusterConfiguration." + part + ".extraArgs", Arguments);
    moves.prepend({{}, "initConfiguration.timeouts"});
    moves.prepend({{}, "joinConfiguration.timeouts"});
    for (const QString &step : QStringList{"initConfiguration", "joinConfiguration"}) {
        moves << Move{controlPlaneTimeout, step + ".timeouts.controlPlaneComponentHealthCheckSeconds",
                      Duration}
              << inPlace(step + ".nodeRegistration.kubeletExtraArgs", Arguments)
              << Move{step + ".apiVersion", {}, Redundant} << Move{step + ".kind", {}, Redundant};
    }
    return moves;
}

Moves controlPlaneMoves()
{
    const Moves ofMachines = deletionMoves() << inPlace("infrastructureRef", Reference)
                                             << inPlace("readinessGates", Same) << inPlace("taints", Same);
    return below("kubeadmConfigSpec", kubeadmMoves())
           + below("machineTemplate", "machineTemplate.spec", ofMachines)
           + Moves{
               {"machineNamingStrategy", "machineNaming"},
               {"remediationStrategy", "remediation"},
               {"remediation.retryPeriod", "remediation.retryPeriodSeconds", Duration},
               {"remediation.minHealthyPeriod", "remediation.minHealthyPeriodSeconds", Duration},
               {"rolloutAfter", "rollout.after"},
               {"rolloutBefore", "rollout.before"},
               {"rolloutStrategy", "rollout.strategy"},
           };
}

Moves machinePoolMoves()
{
    return below("template.spec", machineMoves()) << Move{"minReadySeconds", "template.spec.minReadySeconds"};
}

Moves machineDeploymentMoves()
{
    return machinePoolMoves()
           + Moves{
               {"machineNamingStrategy", "machineNaming"},
               {"rolloutAfter", "rollout.after"},
               {"strategy.remediation", "remediation"},
               {"strategy.rollingUpdate.deletePolicy", "deletion.order"},
               {"strategy.rollingUpdate", "rollout.strategy.rollingUpdate"},
               {"strategy.type", "rollout.strategy.type"},
               {"progressDeadlineSeconds", {}},
               {"revisionHistoryLimit", {}},
           };
}

Moves healthCheckMoves()
{
    return {
        {"unhealthyConditions", "checks.unhealthyNodeConditions"},
        {"checks.unhealthyNodeConditions[].timeout", "checks.unhealthyNodeConditions[].timeoutSeconds",
         Duration},
        {"unhealthyMachineConditions", "checks.unhealthyMachineConditions"},
        {"checks.unhealthyMachineConditions[].timeout", "checks.unhealthyMachineConditions[].timeoutSeconds",
         Duration},
        {"nodeStartupTimeout", "checks.nodeStartupTimeoutSeconds", Duration},
        {"maxUnhealthy", "remediation.triggerIf.unhealthyLessThanOrEqualTo"},
        {"unhealthyRange", "remediation.triggerIf.unhealthyInRange"},
        {"remediationTemplate.namespace", {}, Redundant},
        {"remediationTemplate", "remediation.templateRef"},
    };
}

} // namespace

std::optional<QList<Move>> movesOf(const QString &kind)
{
    static const QHash<QString, Moves> inSpecs{
        {"Cluster", {inPlace("controlPlaneRef", Reference), inPlace("infrastructureRef", Reference)}},
        {"ClusterResourceSet", {}},
        {"KubeadmConfig", kubeadmMoves()},
        {"KubeadmConfigTemplate", below("template.spec", kubeadmMoves())},
        {"KubeadmControlPlane", controlPlaneMoves()},
        {"Machine", machineMoves() << Move{{}, "minReadySeconds"}},
        {"MachineDeployment", machineDeploymentMoves()},
        {"MachineHealthCheck", healthCheckMoves()},
        {"MachinePool", machinePoolMoves()},
    };
    if (!inSpecs.contains(kind))
        return std::nullopt;
    return below("spec", inSpecs[kind]);
}

} // namespace netloom::formats::capi
