#include "core/arm/claims.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace netloom::arm {

QByteArray claimsChallengeIn(const Response &response)
{
    static const QRegularExpression error(R"(\berror\s*=\s*"?insufficient_claims\b)");
    static const QRegularExpression claims(R"(\bclaims\s*=\s*"?([A-Za-z0-9+/_-]+))");
    const QString header = QString::fromLatin1(response.headers.value("www-authenticate"));
    if (response.status != 401 || !header.contains(error))
        return {};
    const QString encoded = claims.match(header).captured(1).replace('-', '+').replace('_', '/');
    const QByteArray json = QByteArray::fromBase64(encoded.toLatin1());
    return QJsonDocument::fromJson(json).isObject() ? json : QByteArray();
}

QString claimsParameter(const QByteArray &challenge)
{
    QJsonObject claims = QJsonDocument::fromJson(challenge).object();
    QJsonObject accessToken = claims.value("access_token").toObject();
    accessToken.insert("xms_cc", QJsonObject{{"values", QJsonArray{"cp1"}}});
    claims.insert("access_token", accessToken);
    return QString::fromUtf8(QJsonDocument(claims).toJson(QJsonDocument::Compact));
}

} // namespace netloom::arm
