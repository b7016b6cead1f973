#pragma once

#include "core/arm/failure.h"

namespace netloom::arm {

/// A write that ARM has accepted, and what is known of its end. It sends nothing itself.
class Operation
{
public:
    /// `accepted` is the successful first reply to `write`.
    Operation(const Request &write, const Response &accepted);

    /// What a later run needs in order to go on polling. It holds the signed poll URL.
    QJsonObject bookmark() const;
    static Operation fromBookmark(const QJsonObject &bookmark);

    bool isFinished() const { return m_isFinished; }
    const std::optional<Failure> &failure() const { return m_failure; }

    const QString &requestId() const { return m_requestId; }

    /// Opaque and signed, so it is used exactly as it came.
    const QUrl &pollUrl() const { return m_pollUrl; }
    std::chrono::milliseconds pollDelay() const { return m_pollDelay; }

    /// Takes in the reply to a poll.
    void update(const Response &poll);

    /// Whether a read of the resource would show when the operation is over, and whether this one does.
    bool showsOnResource() const { return m_showsOnResource; }
    bool seemsOver(const Response &resource) const;

private:
    enum class Style { AsyncOperation, Location, ProvisioningState };

    Operation() = default;

    void readState(const QString &state, const Response &response);
    void readRefusedPoll(const Response &poll);
    void fail(Failure failure);

    Style m_style = Style::ProvisioningState;
    QUrl m_pollUrl;
    QString m_requestId;
    std::chrono::milliseconds m_pollDelay{};
    int m_refusedPolls = 0;
    bool m_isDelete = false;
    bool m_showsOnResource = false;
    bool m_isResumed = false;
    bool m_isFinished = false;
    std::optional<Failure> m_failure;
};

} // namespace netloom::arm
