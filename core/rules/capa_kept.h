#pragma once

#include "core/analysis/network.h"
#include "core/rules/report.h"

namespace netloom::rules {

/// What no field took from the CAPA object that a cluster or a machine group was read from.
///
/// Paths start below the spec, or in a template below the template's spec.
class KeptObject
{
public:
    explicit KeptObject(const Element &element);

    /// Such as "AWSCluster". Empty if the element was drawn.
    const QString &kind() const { return m_kind; }
    yaml::Node whole() const;
    yaml::Node at(const QString &path) const;
    bool has(const QString &path) const { return !at(path).isMissing() && !at(path).isNull(); }
    /// With the variables filled in.
    Text text(const Network &network, const QString &path) const;

    Place place(const QString &path) const;
    /// Ruled out if it would overwrite a placeholder. A missing `value` removes what is there.
    Remedy set(Remedy remedy, const QString &path, const yaml::Node &value) const;
    /// The same for a fix that puts the old value somewhere else.
    Remedy overwrite(Remedy remedy, const QString &path, const yaml::Node &value) const;
    /// Offers the user to do without the key.
    Remedy removal(const QString &path) const;

private:
    const Element &m_element;
    QString m_kind;
    QString m_spec = QStringLiteral("spec");
};

} // namespace netloom::rules
