#include "core/rehearsal/listing.h"

#include "core/base/text.h"
#include "core/rehearsal/view.h"

#include <QJsonArray>
#include <QUrlQuery>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

/// ARM itself knows what all resources have in common, and nothing of their properties.
QJsonObject summaryOf(const Store &store, const Stored &resource)
{
    QJsonObject summary = viewOf(store, resource);
    summary.remove("properties");
    summary.remove("etag");
    return summary;
}

} // namespace

Reply pageOf(const Call &call, const QList<Stored> &members,
             const std::function<QJsonObject(const Stored &)> &show)
{
    const int first = std::max(0, call.query("skipToken").toInt());
    QJsonArray items;
    for (const Stored &member : members.mid(first, call.behaviour.pageSize))
        items.append(show(member));

    // AKS ends its lists with an empty page.
    const bool isAks = equalsIgnoringCase(call.address.provider(), u"Microsoft.ContainerService");
    QJsonObject page{{"value", items}};
    if (first + items.size() < members.size() || (isAks && !items.isEmpty())) {
        QUrlQuery query(call.request.url);
        query.removeAllQueryItems("skipToken");
        query.addQueryItem("skipToken", QString::number(first + items.size()));
        QUrl next = call.request.url;
        next.setQuery(query);
        page.insert("nextLink", next.toString(QUrl::FullyEncoded));
    }
    return Reply::json(200, page);
}

Reply list(const Call &call)
{
    const Address &address = call.address;
    const QString container = address.parent().id();
    QList<Stored> members = call.store.below(address.isCollection() ? address.id() : container);
    members.removeIf([&](const Stored &member) {
        const Address place(member.id);
        if (address.isCollection())
            return !equalsIgnoringCase(place.parent().id(), container);
        return !place.isResource() || place.isChild()
               || (!address.isContents() && !equalsIgnoringCase(place.type(), address.type()));
    });
    return pageOf(call, members, [&](const Stored &member) {
        return address.isContents() ? summaryOf(call.store, member) : viewOf(call.store, member);
    });
}

} // namespace netloom::rehearsal
