#pragma once

#include "core/analysis/cluster_elements.h"
#include "core/analysis/private_link_elements.h"
#include "core/analysis/surrounding_elements.h"
#include "core/base/result.h"
#include "core/model/design.h"

#include <vector>

namespace netloom {

/// A design as it turns out with given variables. Immutable, cheap to copy and safe to share between threads.
class Network
{
public:
    /// The network of an empty design.
    Network();

    /// With what is implied: see withImplied().
    const Design &design() const { return m_data->design; }
    /// All that were in force, the design's own included.
    const Variables &variables() const { return m_data->variables; }

    /// In the order of the design, followed by those known only by their ARM ids.
    const QList<const Element *> &elements() const { return m_data->elements; }
    const Element *find(ResourceId id) const { return m_data->byId.value(id); }

    template<typename T>
    QList<const T *> all() const
    {
        if constexpr (std::is_final_v<T>)
            return Element::only<T>(m_data->byClass.value(Element::classOf<T>()));
        else
            return Element::only<T>(elements());
    }

    template<typename T>
    const T *findAs(ResourceId id) const
    {
        const Element *element = find(id);
        return element ? element->as<T>() : nullptr;
    }

    /// The resource that `KIND/NAME` picks, by its cloud name or its object name, as typed or filled in.
    Result<const Element *> select(const QString &selector) const;

    /// Whether an apply writes it: what is designed, except clusters and groups that hold only clusters.
    static bool isAppliedDirectly(const Element &element);

private:
    friend class Resolver;

    struct Data
    {
        Design design;
        Variables variables;
        std::vector<std::unique_ptr<Element>> storage;
        QList<const Element *> elements;
        QHash<ResourceId, Element *> byId;
        QHash<Element::Class, QList<const Element *>> byClass;
        /// Where their references or owners lead depends on the rest of the design.
        QSet<ResourceId> namingOthersInText;
    };

    explicit Network(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

/// `overrides` win over the design's own variables. Given the network before an edit, the result is the same,
/// but comes sooner.
Network resolve(const Design &design, const Variables &overrides = {}, const Network &earlier = {});

/// What a reference field or an owner holds in order to name the element: a link, or else its ARM id.
Value referenceTo(const Element &element);

} // namespace netloom
