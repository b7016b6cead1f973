#pragma once

#include "core/analysis/network.h"
#include "core/compare/flow_change.h"
#include "core/rules/finding.h"

/// What a change to a design does, whatever its files look like.
namespace netloom::compare {

/// What it takes to make a change to what has been deployed, from the least to the most.
enum class Impact {
    None,       ///< Nothing is deployed for it: it is only drawn, or only checked.
    InPlace,    ///< Nothing that runs notices.
    Unjudged,   ///< It is in something that Netloom does not model.
    Disruptive, ///< It interrupts traffic or workloads.
    OneWay,     ///< It cannot be undone, or something is lost for good.
    Replacing,  ///< The resource must be deleted and created again.
    Refused,    ///< CAPZ or CAPA holds it immutable.
};

struct Consequence
{
    Impact impact = Impact::InPlace;
    QString message; ///< Whole sentences.

    bool operator==(const Consequence &) const = default;
};

using Consequences = QList<Consequence>;

struct FieldChange
{
    /// A field's key, keys::owner, or for what is not modelled its path in the object: "spec.sshPublicKey".
    QString key;
    /// A text for each item. Of what is not modelled both are empty, as it may hold a secret.
    QStringList from;
    QStringList to;
    Impact impact = Impact::InPlace;
    bool isModelled = true;
};

struct ResourceChange
{
    enum class Action { Add, Change, Remove };

    Action action = Action::Change;
    const Kind *kind = nullptr; ///< Null for a Kubernetes object that Netloom does not model.
    QString label;              ///< "subnet/spoke/nodes", as the newer side calls it if that has it.
    ResourceId before;          ///< Null if that side lacks it.
    ResourceId after;
    QList<FieldChange> fields;       ///< Of an addition or a removal, those that the design gives.
    Impact impact = Impact::InPlace; ///< The worst of its fields and its consequences.
    Consequences consequences;

    const FieldChange *field(const QString &key) const;
    void add(const Consequence &consequence);
};

/// The IPv4 addresses of a vnet, a subnet or a cluster's pod range.
struct HeadroomChange
{
    struct Figures
    {
        quint64 capacity = 0;
        quint64 needed = 0; ///< With every pool at its largest, and in an upgrade.

        qint64 spare() const { return qint64(capacity) - qint64(needed); }
        bool operator==(const Figures &) const = default;
    };

    QString label; ///< "subnet/spoke/nodes", or "pods/shop".
    ResourceId before;
    ResourceId after;
    std::optional<Figures> from; ///< Empty if it was not there, or not known.
    std::optional<Figures> to;
};

struct Side
{
    Network network;
    QList<rules::Finding> findings;
    bool isManifests = false;
};

/// The ids in it are those of the side that they are named after.
struct Comparison
{
    Side before;
    Side after;

    QList<ResourceChange> resources; ///< In the order of the newer side, with removals last.
    QList<FlowChange> flows;         ///< Lost, then unknown, then gained.
    QList<HeadroomChange> headroom;
    QList<rules::Finding> newFindings;      ///< Of the newer side.
    QList<rules::Finding> resolvedFindings; ///< Of the older side.

    bool isEmpty() const;
    qsizetype count(ResourceChange::Action action) const;
    qsizetype count(Impact impact) const;
    qsizetype count(FlowChange::Type type) const;
    qsizetype newErrorCount() const;
};

Comparison compare(const Side &before, const Side &after);

} // namespace netloom::compare
