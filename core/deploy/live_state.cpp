#include "core/deploy/live_state.h"

#include "core/base/text.h"
#include "core/deploy/field_json.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {

std::optional<QJsonObject> LiveState::find(const QString &id) const
{
    const auto found = bodies.constFind(id.toLower());
    return found == bodies.cend() ? std::nullopt : std::optional(*found);
}

QStringList contentsListedIn(const Kind &kind, const QString &id, const QJsonObject &body)
{
    // Children are listed under the name that those have in their URLs.
    const QJsonValue properties = body["properties"];
    QStringList contents;
    for (const Kind *child : kinds::childrenOf(kind))
        contents += idsOfItems(properties[child->arm.type.section('/', -1)].toArray());
    for (const auto &profile : properties["agentPoolProfiles"].toArray())
        contents << ids::poolOf(id, profile.toObject().value("name").toString());
    for (const QString &configuration : idsOfItems(properties["ipConfigurations"].toArray())) {
        if (!configuration.isEmpty() && !configuration.startsWith(id + '/', Qt::CaseInsensitive))
            contents << ids::topLevelOf(configuration);
    }
    // A service in a delegated subnet shows no interfaces, only its link.
    for (const auto &link : properties["serviceAssociationLinks"].toArray())
        contents << id + ids::serviceLinkInfix + link.toObject().value("name").toString();
    contents.removeDuplicates();
    return contents;
}

QString provisioningStateOf(const QJsonObject &body)
{
    return body["properties"]["provisioningState"].toString("Succeeded");
}

bool holdsDnsRecords(const QJsonObject &body)
{
    return body["properties"]["numberOfRecordSets"].toInt() > 1;
}

bool hasFailed(const QJsonObject &body)
{
    return QStringList{"Failed", "Canceled"}.contains(provisioningStateOf(body), Qt::CaseInsensitive);
}

bool isInProgress(const QJsonObject &body)
{
    return !hasFailed(body) && !equalsIgnoringCase(provisioningStateOf(body), u"Succeeded");
}

} // namespace netloom::deploy
