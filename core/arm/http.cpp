#include "core/arm/http.h"

#include <QHostAddress>
#include <QJsonDocument>

#include <algorithm>

namespace netloom::arm {

QJsonObject Response::json() const
{
    return QJsonDocument::fromJson(body).object();
}

std::optional<std::chrono::milliseconds> Response::retryAfter() const
{
    constexpr std::chrono::milliseconds longest = std::chrono::minutes(10); // ARM's contract.
    const std::pair<const char *, qint64> units[] = {
        {"retry-after-ms", 1}, {"x-ms-retry-after-ms", 1}, {"retry-after", 1000}};
    for (const auto &[name, unit] : units) {
        bool isNumber = false;
        const uint count = headers.value(name).toUInt(&isNumber);
        if (isNumber)
            return std::min(std::chrono::milliseconds(count * unit), longest);
    }
    return std::nullopt;
}

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

bool isPrivateChannel(const QUrl &url)
{
    return !url.host().isEmpty() && (url.scheme() == "https" || (url.scheme() == "http" && isLoopback(url)));
}

} // namespace netloom::arm
