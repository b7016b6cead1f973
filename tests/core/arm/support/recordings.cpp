#include "tests/core/arm/support/recordings.h"

#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace netloom::testing {
namespace {

QByteArray recordedBody(const QJsonValue &body)
{
    return body.isObject() ? QJsonDocument(body.toObject()).toJson(QJsonDocument::Compact)
                           : body.toString().toUtf8();
}

rehearsal::Headers recordedHeaders(const QJsonObject &json)
{
    rehearsal::Headers headers;
    for (auto it = json.begin(); it != json.end(); ++it)
        headers.insert(it.key().toUtf8(), it->toString().toUtf8());
    return headers;
}

} // namespace

QList<Exchange> recording(const QString &fileName, const QUrl &server)
{
    QByteArray text = contentOf(referencePath("arm-recordings/" + fileName));
    text.replace("https://management.azure.com:443", server.toEncoded());
    text.replace("https://management.azure.com", server.toEncoded());

    QList<Exchange> exchanges;
    const QJsonArray entries = QJsonDocument::fromJson(text).array();
    for (const QJsonValue entry : entries) {
        const QJsonValue request = entry["request"];
        const QJsonValue reply = entry["response"];
        exchanges.append({{request["method"].toString().toUtf8(), QUrl(request["url"].toString()),
                           recordedHeaders(request["headers"].toObject()), recordedBody(request["body"])},
                          {reply["status"].toInt(), recordedHeaders(reply["headers"].toObject()),
                           recordedBody(reply["body"])}});
    }
    return exchanges;
}

} // namespace netloom::testing
