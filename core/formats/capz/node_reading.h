#pragma once

#include "core/formats/capz/bindings.h"
#include "core/formats/source.h"

namespace netloom::formats {

/// Takes one node apart into a resource's values. What is not taken is what the resource keeps.
class NodeReading
{
public:
    NodeReading(const Kind &kind, const yaml::Node &node, const Place &place, bool isTemplate);

    const Kind &kind() const { return *m_kind; }
    const Place &place() const { return m_place; }
    const FieldValues &values() const { return m_values; }
    const yaml::Node &rest() const { return m_rest; }

    NodeReading &bind(const Bindings &bindings);
    /// Gives a field a value that stands at `path`, or would. An unset value notes only the place.
    void set(const QString &key, const Value &value, const yaml::Path &path);
    /// Returns what stands at `path`, which is no longer kept.
    yaml::Node take(const yaml::Path &path);
    /// Keeps something other than what was read.
    void keep(const QString &key, const yaml::Node &node) { m_rest = m_rest.with(key, node); }
    void keepAt(const yaml::Path &path, const yaml::Node &node) { m_rest = m_rest.withAt(path, node); }

    /// Gives the resource the values that it lacks, keeps the rest under `keptKey`, and notes where it all
    /// stands.
    void addTo(Source::Content &content, ResourceId id, const QString &keptKey) const;

private:
    void bindOne(const Binding &binding);
    void noteKeys(SourceMap &map, ResourceId id, const yaml::Node &root, const yaml::Path &holder) const;

    const Kind *m_kind;
    yaml::Node m_node;
    yaml::Node m_rest;
    Place m_place;
    bool m_isTemplate;
    FieldValues m_values;
    QList<std::pair<QString, yaml::Path>> m_paths;
};

/// Whether it holds nothing but empty texts, as a live object does for what is not set.
bool holdsNothing(const yaml::Node &node);

} // namespace netloom::formats
