#include "core/analysis/typed_design.h"

#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {

QList<ResourceId> childrenOfKind(const Design &design, ResourceId parent, const Kind &kind)
{
    QList<ResourceId> ids = design.children(parent);
    ids.removeIf([&](ResourceId id) { return design[id].kind != &kind; });
    return ids;
}

QList<ResourceId> typedChildren(const Design &design, ResourceId parent, const Kind &kind)
{
    QList<ResourceId> ids = childrenOfKind(design, parent, kind);
    ids.removeIf([&](ResourceId id) { return bool(design[id].impliedBy); });
    return ids;
}

bool isIPv6Range(const QString &typed, const Variables &variables)
{
    const Expansion expansion = expand(typed, variables);
    return expansion.isSymbolic() ? typed.contains("V6", Qt::CaseInsensitive) || typed.contains("::")
                                  : expansion.text.contains(':');
}

bool hasIPv6Range(const Resource &resource, const Variables &variables)
{
    return std::ranges::any_of(resource.values[keys::addresses].items(),
                               [&](const Value &range) { return isIPv6Range(range.text(), variables); });
}

} // namespace netloom
