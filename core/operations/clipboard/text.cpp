// From resources to the clipboard's text, and back.

#include "core/analysis/aws_elements.h"
#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/formats/design_file.h"
#include "core/formats/design_writer.h"
#include "core/kinds/kinds.h"
#include "core/model/name_index.h"
#include "core/operations/clipboard.h"
#include "core/operations/clipboard/clipping.h"
#include "core/yaml/writer.h"

#include <QSet>

#include <algorithm>

namespace netloom::operations {
namespace {

/// Chooses what goes into the text.
class Excerpt
{
public:
    Excerpt(const Network &network, const QList<ResourceId> &ids)
    {
        for (const ResourceId id : ids) {
            if (const Element *element = network.find(id); element && !element->isOpaque())
                takeWhole(*element, m_copied);
        }
        const QSet<const Element *> chosen = m_copied;
        for (const Element *element : network.elements()) {
            if (leadsInto(*element, chosen))
                m_copied << element;
        }
        m_whole = m_copied;
        for (const Element *element : std::as_const(m_copied))
            takeContextOf(*element);
    }

    bool isEmpty() const { return m_copied.isEmpty(); }
    bool isCopied(const Element &element) const { return m_copied.contains(&element); }

    /// Empty if it is not in the text. What a cluster's API implies is spelled out, as the cluster may stay.
    std::optional<Resource> spelled(const Element &element) const
    {
        if (element.isOpaque() || !(m_whole.contains(&element) || m_named.contains(&element)))
            return std::nullopt;
        const Resource &original = *element.resource;
        Resource resource{.kind = original.kind, .owner = original.owner};
        if (m_whole.contains(&element)) {
            resource.values = original.values;
            for (const Link &link : element.links) {
                if (link.target && drawing::comesWithItsCause(*link.target) && link.key != keys::owner
                    && !isCopied(*link.target))
                    resource.set(link.key, {});
            }
            resource.kept = original.kept;
            if (element.parent && isCopied(*element.parent))
                resource.position = original.position;
        } else {
            for (const QString &key : {keys::name, keys::existing, keys::location, keys::subscription})
                resource.set(key, original.value(key));
        }
        return resource;
    }

private:
    static void takeWhole(const Element &element, QSet<const Element *> &into)
    {
        into << &element;
        for (const Element *child : element.children) {
            if (!drawing::comesWithItsCause(*child))
                takeWhole(*child, into);
        }
    }

    /// Roles do not come along, as a copy must not widen what an identity may do.
    static bool leadsInto(const Element &element, const QSet<const Element *> &chosen)
    {
        if (const auto *peering = element.as<Peering>())
            return chosen.contains(peering->remote.target) || chosen.contains(peering->reverse());
        if (const auto *peering = element.as<VpcPeering>())
            return chosen.contains(peering->remote.target);
        const auto *link = element.as<DnsLink>();
        return link && chosen.contains(link->vnet.target);
    }

    void takeContextOf(const Element &element)
    {
        for (const Link &link : element.links) {
            if (link.target && drawing::comesWithItsCause(*link.target) && link.key != keys::owner)
                continue;
            for (const Element *named = link.target; named; named = named->parent)
                m_named << named;
            if (link.target && link.key != keys::owner && clipping::isAttachment(*link.target->kind)
                && !m_whole.contains(link.target)) {
                takeWhole(*link.target, m_whole);
                takeContextOf(*link.target);
            }
        }
    }

    QSet<const Element *> m_copied;
    QSet<const Element *> m_whole; ///< Those, and their attachments.
    QSet<const Element *> m_named;
};

/// Makes links between the old ids lead to the new, and keeps the variables that the values use.
void completeExcerpt(Design &design, const QHash<ResourceId, ResourceId> &newIds, const Variables &variables)
{
    QString texts;
    const auto relinked = [&](const Value &leaf) {
        texts += leaf.text();
        if (!leaf.isLink())
            return leaf;
        return newIds.contains(leaf.link()) ? Value::wordedLink(leaf.text(), newIds.value(leaf.link()))
                                            : Value();
    };
    for (const ResourceId id : newIds) {
        Resource resource = design[id];
        resource.values = resource.values.transformed(relinked);
        design.replace(resource);
    }
    Variables used = variables;
    used.removeIf([&](Variables::iterator variable) { return !texts.contains("${" + variable.key()); });
    design.setVariables(used);
}

bool holdsOnlyLists(const yaml::Node &root)
{
    return root.isMap() && !root.isEmpty()
           && std::ranges::all_of(root.entries(), [](const yaml::Entry &entry) {
                  return formats::kindAtTopLevel(entry.key) != nullptr;
              });
}

Error nothingToPasteError()
{
    return Error::badInput(
        Tr::tr("The clipboard holds nothing that Netloom draws. It takes a design file, lists "
               "from one such as “subnets:”, and ASO, CAPZ or CAPA manifests."));
}

Error unreadableError(const Error &error)
{
    return Error::badInput(error.line > 0 ? Tr::tr("Line %1 of the clipboard cannot be read: %2")
                                                .arg(QString::number(error.line), error.message)
                                          : Tr::tr("The clipboard cannot be read: %1").arg(error.message));
}

} // namespace

Result<QByteArray> copy(const Network &network, const QList<ResourceId> &ids)
{
    const Excerpt excerpt(network, ids);
    if (excerpt.isEmpty())
        return Error::refused(
            Tr::tr("Nothing that is selected is described in the design, so there is nothing to copy."));

    Design design;
    QHash<ResourceId, ResourceId> newIds;
    QList<ResourceId> outermost;
    for (const Element *element : network.elements()) {
        std::optional<Resource> resource = excerpt.spelled(*element);
        if (!resource)
            continue;
        if (resource->parent())
            resource->owner = newIds.value(resource->parent());
        newIds.insert(element->id, design.add(*resource));
        if (excerpt.isCopied(*element) && !(element->parent && excerpt.isCopied(*element->parent)))
            outermost << newIds.value(element->id);
    }
    completeExcerpt(design, newIds, network.design().variables());

    const NameIndex names(design);
    QList<yaml::Node> listed;
    for (const ResourceId id : std::as_const(outermost))
        listed << yaml::Node::string(design[id].kind->key + '/' + names.fullName(id));
    return yaml::write({formats::writeDesign({}, design).with(copiedKey, yaml::Node::sequence(listed))});
}

Result<clipping::Clipping> clipping::read(const QByteArray &text)
{
    Result<yaml::Stream> stream = yaml::read(text, {});
    if (!stream)
        return unreadableError(stream.error());
    const yaml::Node root = stream->documents.value(0);
    if (holdsOnlyLists(root))
        stream->documents.first() = root.with(
            formats::designKeys::version, yaml::Node::bare(QString::number(formats::designFormatVersion)));
    const bool isDesign = formats::isDesignFile(*stream);
    if (!isDesign && std::ranges::all_of(stream->documents, [](const yaml::Node &node) {
            return node[u"kind"].isMissing();
        }))
        return nothingToPasteError();
    const auto source =
        isDesign ? formats::readDesignFile(*stream) : formats::read({formats::File{{}, text}});
    if (!source)
        return unreadableError(source.error());

    Clipping clipping{withoutImplied((*source)->design())};
    const NameIndex names(clipping.design);
    for (const yaml::Node &item : root[copiedKey].items())
        clipping.copied << names.matches(item.text().section('/', 0, 0), item.text().section('/', 1));
    if (clipping.copied.isEmpty())
        clipping.copied = clipping.design.children();
    if (clipping.copied.isEmpty())
        return nothingToPasteError();
    return clipping;
}

} // namespace netloom::operations
